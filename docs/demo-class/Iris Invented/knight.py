column1 = int(input())
row1 = int(input())
column2 = int(input())
row2 = int(input())

across = column2 - column1
up = row2 - row1

if (across == 1 and up == 2) or (across == 2 and up == 1):
    print("GELDIGE ZET")
else:
    print("ONGELDIGE ZET")
