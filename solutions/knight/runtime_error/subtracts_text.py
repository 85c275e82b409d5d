# Forgets int(), so it subtracts one piece of text from another.
column1 = input()
row1 = input()
column2 = input()
row2 = input()

dx = abs(column2 - column1)
dy = abs(row2 - row1)

if (dx == 1 and dy == 2) or (dx == 2 and dy == 1):
    print("GELDIGE ZET")
else:
    print("ONGELDIGE ZET")
