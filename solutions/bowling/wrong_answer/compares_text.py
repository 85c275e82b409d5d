# Compares the numbers as text, so "9" is greater than "10" and that throw misses.
throws = int(input()) - 1
pins = ["I"] * int(input())

for throw in range(throws):
    left, right = input().split()
    if left > right:
        continue
    for pin in range(int(left), int(right) + 1):
        pins[pin - 1] = "."

print(" ".join(pins))
