queens = []
for i in range(8):
    column, row = input("Column and row: ").split()
    queens.append((int(column), int(row)))

happy = True
for i in range(8):
    for j in range(i + 1, 8):
        column1, row1 = queens[i]
        column2, row2 = queens[j]
        if column1 == column2 or row1 == row2:
            happy = False
        if abs(column1 - column2) == abs(row1 - row2):
            happy = False

if happy:
    print("8 GELUKKIGE KONINGINNEN")
else:
    print("GEEN 8 GELUKKIGE KONINGINNEN")
