#include <stdio.h>
#include <stdlib.h>

int main(void) {
    int column1, row1, column2, row2;
    if (scanf("%d %d %d %d", &column1, &row1, &column2, &row2) != 4) {
        return 1;
    }

    int dx = abs(column2 - column1);
    int dy = abs(row2 - row1);
    puts(dx * dy == 2 ? "GELDIGE ZET" : "ONGELDIGE ZET");
    return 0;
}
