#include <iostream>
#include <string>

int main() {
    int throws_plus_one, count;
    std::cin >> throws_plus_one >> count;
    std::string pins(count, 'I');

    for (int i = 1; i < throws_plus_one; i++) {
        int left, right;
        std::cin >> left >> right;
        for (int pin = left; pin <= right; pin++) {
            pins[pin - 1] = '.';
        }
    }

    for (int i = 0; i < count; i++) {
        std::cout << (i == 0 ? "" : " ") << pins[i];
    }
    std::cout << '\n';
}
