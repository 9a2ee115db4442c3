/* Rescue (HDU 1242, ZOJ 1649), in C or C++.

   How soon can any friend reach the angel, if a step costs 1, or 2 onto a
   guard? A route costs the same in both directions, so one breadth-first
   search from the angel serves every friend.

   That search is right only while its queue is in order of time. So a guard
   is not charged 2 at once: he goes round the queue a second time, for 1 more.
   No cell is queued more than twice, so the time taken is O(N * M). */
#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define MAX_SIDE 250 /* the judge goes up to 200 */
#define MAX_WORD MAX_SIDE
#define WIDTH (MAX_SIDE + 2)
#define CELLS (WIDTH * WIDTH)
#define NO_ROUTE (-1)

struct visit {
    int cell;
    int ticks;   /* the time since the search left the angel */
    char letter; /* what was in the cell */
};

/* Row after row, inside a border of walls, so no step needs a bounds check. */
static char prison[CELLS];
static const int ways[4] = {-WIDTH, WIDTH, -1, 1};
static struct visit pending[2 * CELLS];
static int tail;
static char word[MAX_WORD + 1];

static void enqueue(int cell, int ticks, char letter)
{
    pending[tail].cell = cell;
    pending[tail].ticks = ticks;
    pending[tail].letter = letter;
    tail++;
    /* The first arrival at a cell is the earliest, so no other need be tried. */
    prison[cell] = '#';
}

static int least_time(int angel)
{
    int head, way;
    tail = 0;
    enqueue(angel, 0, 'a');
    for (head = 0; head < tail; head++) {
        struct visit here = pending[head];
        if (here.letter == 'r')
            return here.ticks;
        if (here.letter == 'x') {
            enqueue(here.cell, here.ticks + 1, '.');
            continue;
        }
        for (way = 0; way < 4; way++) {
            int cell = here.cell + ways[way];
            if (prison[cell] != '#')
                enqueue(cell, here.ticks + 1, prison[cell]);
        }
    }
    return NO_ROUTE;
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

static void read_prison(long rows, long cols)
{
    int row;
    if (rows < 1 || rows > MAX_SIDE || cols < 1 || cols > MAX_SIDE)
        refuse("the size is out of range");
    memset(prison, '#', (size_t)(rows + 2) * WIDTH);
    for (row = 1; row <= rows; row++) {
        if (read_word() != cols || word[strspn(word, "arx#.")] != '\0')
            refuse("expected a row of M cells, each one of arx#.");
        memcpy(prison + row * WIDTH + 1, word, (size_t)cols);
    }
}

static int find_angel(long rows, long cols)
{
    int row, col, place = 0, seen = 0;
    for (row = 1; row <= rows; row++) {
        for (col = 1; col <= cols; col++) {
            if (prison[row * WIDTH + col] == 'a') {
                place = row * WIDTH + col;
                seen++;
            }
        }
    }
    if (seen != 1)
        refuse("expected one a");
    return place;
}

int main(void)
{
    for (;;) {
        long rows = read_number();
        long cols = read_number();
        int ticks;
        if (rows == 0 && cols == 0)
            return 0;
        read_prison(rows, cols);
        ticks = least_time(find_angel(rows, cols));
        if (ticks == NO_ROUTE)
            puts("Poor ANGEL has to stay in the prison all his life.");
        else
            printf("%d\n", ticks);
    }
}
