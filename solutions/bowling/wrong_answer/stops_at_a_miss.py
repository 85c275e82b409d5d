# Leaves the loop at a miss, so the later throws are lost.
throws = int(input()) - 1
pins = ["I"] * int(input())

for throw in range(throws):
    left, right = input().split()
    if int(left) > int(right):
        break
    for pin in range(int(left), int(right) + 1):
        pins[pin - 1] = "."

print(" ".join(pins))
