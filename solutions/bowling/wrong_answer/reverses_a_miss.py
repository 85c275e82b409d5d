# Reads a miss as a range from right to left.
throws = int(input()) - 1
pins = ["I"] * int(input())

for throw in range(throws):
    left, right = input().split()
    low = min(int(left), int(right))
    high = max(int(left), int(right))
    for pin in range(1, len(pins) + 1):
        if low <= pin <= high:
            pins[pin - 1] = "."

print(" ".join(pins))
