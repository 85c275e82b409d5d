# The reference: what this program prints is the right answer. Replace it with your own solution.
# This example reads a count and then that many numbers, one on each line, and prints their sum.
count = int(input())
total = 0
for _ in range(count):
    total += int(input())
print(total)
