column1 = int(input())
row1 = int(input())
column2 = int(input())
row2 = int(input())

dx = column2 - column1
dy = row2 - row1

if (dx == 1 and dy == 2) or (dx == 2 and dy == 1):
    print("GELDIGE ZET")
else:
    print("ONGELDIGE ZET")
