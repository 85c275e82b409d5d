throws = int(input())
row = ["I"] * int(input())

for throw in range(throws):
    left, right = input().split()
    for pin in range(int(left), int(right) + 1):
        row[pin - 1] = "."

print(" ".join(row))
