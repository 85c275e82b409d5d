count = int(input())
pins = ["I"] * int(input())

for throw in range(count):
    left, right = input().split()
    for pin in range(int(left), int(right) + 1):
        pins[pin - 1] = "."

print(" ".join(pins))
