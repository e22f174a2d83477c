/* How well profiles forecast scripts that read the screen, and play as no bot does. */
#include "bench/support/bench.h"
#include "bench/support/hidden_players.h"

int main(void)
{
    bench_start();
    bench_hidden_players(true);
    return 0;
}
