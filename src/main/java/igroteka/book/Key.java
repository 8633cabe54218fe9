package igroteka.book;

/** The keys of a {@code board} block. */
public enum Key {
    ID,
    FIGURES,
    TITLE,
    GAME,
    RULES,
    ADJUST,
    POSITION,
    MODE,
    GOAL,
    SIDE,
    OPPONENT,
    LINE,
    FROM,
    TWINS,
    EXPECT,
    PROOF,
    TASK,
    HINTS,
    SOLUTION,
    MARKS,
    OVERLAYS,
    ASK,
    FACT,
    ANSWER,
    CHOICES,
    REPLIES,
    LEVEL
}
