/* Tempter of the Bone (HDU 1010, ZOJ 2110), in C or C++.

   Is there a walk of exactly T steps from S to D that enters no cell twice?
   A depth-first search tries every walk, and prunes make that quick. They
   rest on one picture: colour the maze like a chessboard, and every step
   changes colour. */
#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define MAX_SIDE 8 /* the judge goes up to 6 */
#define MAX_WORD 20
#define WIDTH (MAX_SIDE + 2)
#define CELLS (WIDTH * WIDTH)

/* Row after row, inside a border of zeros, so no step needs a bounds check. */
static char maze[CELLS];
static const int ways[4] = {-WIDTH, WIDTH, -1, 1};
static int door;
static char word[MAX_WORD + 1];

static int colour(int cell)
{
    return (cell / WIDTH + cell % WIDTH) % 2;
}

/* Only an even number of steps comes back to the colour it started on. */
static int parity_allows(int start, int steps)
{
    return (colour(start) + steps) % 2 == colour(door);
}

/* Floods the floor from the door. The rest of a walk stays on cells fewer
   than `steps` from it, so the flood must touch the walker. Those steps - 1
   cells alternate in colour, so the flood must hold enough of each. A dead
   end does not count: a walk could enter it but never leave. */
static int flood_allows(int walker, int steps)
{
    int pending[CELLS], away[CELLS];
    char seen[CELLS] = {0};
    int usable[2] = {0, 0}; /* cells of the door's colour, and of the other */
    int head, tail = 1, way, touches_walker = 0;
    pending[0] = door;
    away[0] = 0;
    for (head = 0; head < tail; head++) {
        int exits = 0;
        for (way = 0; way < 4; way++) {
            int cell = pending[head] + ways[way];
            if (cell == walker)
                touches_walker = 1;
            if (cell == walker || cell == door || maze[cell] == '.')
                exits++;
            if (maze[cell] == '.' && !seen[cell] && away[head] + 1 < steps) {
                seen[cell] = 1;
                pending[tail] = cell;
                away[tail++] = away[head] + 1;
            }
        }
        if (pending[head] != door && exits >= 2)
            usable[away[head] % 2]++;
    }
    return touches_walker && usable[1] >= steps / 2 && usable[0] >= (steps - 1) / 2;
}

static int can_finish(int walker, int steps)
{
    int way;
    if (!flood_allows(walker, steps))
        return 0;
    if (steps == 1) /* the flood was just the door, and it touched the walker */
        return 1;
    for (way = 0; way < 4; way++) {
        int cell = walker + ways[way];
        if (maze[cell] == '.') {
            maze[cell] = 'X';
            if (can_finish(cell, steps - 1))
                return 1;
            maze[cell] = '.'; /* other walks may still use it */
        }
    }
    return 0;
}

static void refuse(const char *reason)
{
    fprintf(stderr, "bad input: %s\n", reason);
    exit(1);
}

/* Like scanf("%s"), but it cannot overflow, and Ctrl-Z is a blank too.
   Gives the word's length, which is 0 at the end of the input. */
static int read_word(void)
{
    int length = 0;
    int c = getchar();
    while (c != EOF && !isgraph(c))
        c = getchar();
    for (; isgraph(c); c = getchar()) {
        if (length == MAX_WORD)
            refuse("a row is too long");
        word[length++] = (char)c;
    }
    word[length] = '\0';
    return length;
}

/* Gives 0 at the end of the input, as if there were a terminator. */
static long read_number(void)
{
    char *rest;
    long number;
    read_word();
    number = strtol(word, &rest, 10);
    if (*rest != '\0' || number < 0)
        refuse("expected a number in the header");
    return number;
}

static void read_maze(long rows, long cols)
{
    int row;
    if (rows < 1 || rows > MAX_SIDE || cols < 1 || cols > MAX_SIDE)
        refuse("the size is out of range");
    memset(maze, 0, sizeof maze);
    for (row = 1; row <= rows; row++) {
        if (read_word() != cols || word[strspn(word, "SDX.")] != '\0')
            refuse("expected a row of M cells, each one of SDX.");
        memcpy(maze + row * WIDTH + 1, word, (size_t)cols);
    }
}

static int find_only(char letter)
{
    int cell, place = 0, seen = 0;
    for (cell = 0; cell < CELLS; cell++) {
        if (maze[cell] == letter) {
            place = cell;
            seen++;
        }
    }
    if (seen != 1)
        refuse("expected one S and one D");
    return place;
}

static int has_walk(long steps)
{
    int start = find_only('S');
    door = find_only('D');
    if (steps < 1 || steps > CELLS) /* each step enters a new cell */
        return 0;
    return parity_allows(start, (int)steps) && can_finish(start, (int)steps);
}

int main(void)
{
    for (;;) {
        long rows = read_number();
        long cols = read_number();
        long steps = read_number();
        if (rows == 0 && cols == 0 && steps == 0)
            return 0;
        read_maze(rows, cols);
        puts(has_walk(steps) ? "YES" : "NO");
    }
}
