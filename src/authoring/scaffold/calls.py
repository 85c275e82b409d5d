# The reference: what this function returns is the right answer. Replace it with your own solution.
# This example returns the sum of a list of numbers.
def total(numbers):
    result = 0
    for number in numbers:
        result += number
    return result
