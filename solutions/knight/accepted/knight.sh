#!/usr/bin/env bash
read -r column1
read -r row1
read -r column2
read -r row2

dx=$((column2 - column1))
dy=$((row2 - row1))

if ((dx * dx + dy * dy == 5)); then
    echo "GELDIGE ZET"
else
    echo "ONGELDIGE ZET"
fi
