# Allows one or two steps on each axis, so short diagonal moves count too.
column1 = int(input())
row1 = int(input())
column2 = int(input())
row2 = int(input())

dx = abs(column2 - column1)
dy = abs(row2 - row1)

if dx in (1, 2) and dy in (1, 2):
    print("GELDIGE ZET")
else:
    print("ONGELDIGE ZET")
