throws = int(input("Throws plus 1: "))
pins = ["I"] * int(input("Pins: "))

for throw in range(throws):
    left, right = input("Left and right: ").split()
    for pin in range(int(left), int(right) + 1):
        pins[pin - 1] = "."

print(" ".join(pins))
