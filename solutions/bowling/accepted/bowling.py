throws = int(input("Aantal worpen plus 1: ")) - 1
pins = ["I"] * int(input("Aantal kegels: "))

for throw in range(throws):
    left, right = input("Links en rechts: ").split()
    for pin in range(int(left), int(right) + 1):
        pins[pin - 1] = "."

print(" ".join(pins))
