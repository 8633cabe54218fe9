package igroteka.engine.geometry;

/** A square, a point or a cube. Columns, rows and layers count from zero; row zero is the one named 1. */
public record Cell(int column, int row, int layer) {
    public Cell(int column, int row) {
        this(column, row, 0);
    }

    public Cell plus(Offset offset) {
        return new Cell(column + offset.columns(), row + offset.rows(), layer + offset.layers());
    }

    /** Whether the cell has the colour of a1 when the board is coloured like a chessboard. */
    public boolean dark() {
        return (column + row + layer) % 2 == 0;
    }
}
