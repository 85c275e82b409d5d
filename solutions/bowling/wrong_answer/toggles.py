# Stands a pin up again when it is hit a second time.
throws = int(input()) - 1
pins = ["I"] * int(input())

for throw in range(throws):
    left, right = input().split()
    for pin in range(int(left), int(right) + 1):
        if pins[pin - 1] == "I":
            pins[pin - 1] = "."
        else:
            pins[pin - 1] = "I"

print(" ".join(pins))
