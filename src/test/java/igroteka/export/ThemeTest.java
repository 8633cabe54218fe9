package igroteka.export;

import static org.junit.jupiter.api.Assertions.assertTrue;

import igroteka.picture.Role;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ThemeTest {
    private static double luminance(int rgb) {
        DoubleUnaryOperator linear = share -> share <= 0.04045 ? share / 12.92 : Math.pow((share + 0.055) / 1.055, 2.4);
        return 0.2126 * linear.applyAsDouble((rgb >> 16) / 255.0)
                + 0.7152 * linear.applyAsDouble((rgb >> 8 & 255) / 255.0)
                + 0.0722 * linear.applyAsDouble((rgb & 255) / 255.0);
    }

    @ParameterizedTest
    @EnumSource(Theme.class)
    void everyRoleHasAColourAndWritingMeetsTheWcagContrast(Theme theme) {
        Stream.of(Role.values()).forEach(role -> assertTrue(theme.rgb(role) >= 0));
        double paper = luminance(theme.rgb(Role.PAPER)) + 0.05;
        for (Role role : List.of(
                Role.INK, Role.FAINT, Role.PEN, Role.FIRST, Role.SECOND, Role.THIRD, Role.GOOD, Role.BAD, Role.HINT)) {
            double ink = luminance(theme.rgb(role)) + 0.05;
            assertTrue(Math.max(ink / paper, paper / ink) >= 4.5, role.name());
        }
    }
}
