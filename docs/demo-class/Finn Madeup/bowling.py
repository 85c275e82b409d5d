throws = int(input()) - 1
pins = ["I"] * int(input())

for throw in range(throws):
    left, right = input().split()
    for pin in range(int(left), int(right)):
        pins[pin - 1] = "."

print(" ".join(pins))
