column1 = int(input("Kolom van het eerste vakje: "))
row1 = int(input("Rij van het eerste vakje: "))
column2 = int(input("Kolom van het tweede vakje: "))
row2 = int(input("Rij van het tweede vakje: "))

dx = abs(column2 - column1)
dy = abs(row2 - row1)

if (dx == 1 and dy == 2) or (dx == 2 and dy == 1):
    print("GELDIGE ZET")
else:
    print("ONGELDIGE ZET")
