# Accepts any three steps, also three in a straight line.
column1 = int(input())
row1 = int(input())
column2 = int(input())
row2 = int(input())

dx = abs(column2 - column1)
dy = abs(row2 - row1)

if dx + dy == 3:
    print("GELDIGE ZET")
else:
    print("ONGELDIGE ZET")
