# Mixes `and` and `or` without brackets, yet passes both worked examples.
column1 = int(input())
row1 = int(input())
column2 = int(input())
row2 = int(input())

dx = column2 - column1
dy = row2 - row1

if dx == 2 or dx == -2 and dy == 1 or dy == -1:
    print("GELDIGE ZET")
elif dy == 2 or dy == -2 and dx == 1 or dx == -1:
    print("GELDIGE ZET")
else:
    print("ONGELDIGE ZET")
