column1 = int(input("First column: "))
row1 = int(input("First row: "))
column2 = int(input("Second column: "))
row2 = int(input("Second row: "))

dx = abs(column2 - column1)
dy = abs(row2 - row1)

if (dx == 1 and dy == 2) or (dx == 2 and dy == 1):
    print("GELDIGE ZET")
else:
    print("ONGELDIGE ZET")
