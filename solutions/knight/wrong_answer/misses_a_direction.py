# Lists seven of the eight moves: two left and one down is missing.
column1 = int(input())
row1 = int(input())
column2 = int(input())
row2 = int(input())

dx = column2 - column1
dy = row2 - row1

moves = [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, 1), (-1, 2)]
if (dx, dy) in moves:
    print("GELDIGE ZET")
else:
    print("ONGELDIGE ZET")
