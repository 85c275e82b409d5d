import java.util.Scanner;

public class Queens {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int[] columns = new int[8];
        int[] rows = new int[8];
        boolean happy = true;

        for (int i = 0; i < 8; i++) {
            columns[i] = in.nextInt();
            rows[i] = in.nextInt();
            for (int j = 0; j < i; j++) {
                int dx = Math.abs(columns[i] - columns[j]);
                int dy = Math.abs(rows[i] - rows[j]);
                if (dx == 0 || dy == 0 || dx == dy) {
                    happy = false;
                }
            }
        }

        System.out.println(happy ? "8 GELUKKIGE KONINGINNEN" : "GEEN 8 GELUKKIGE KONINGINNEN");
    }
}
