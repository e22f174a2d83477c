/* How well profiles forecast members of the crowd. */
#include "bench/support/bench.h"
#include "bench/support/hidden_players.h"

int main(void)
{
    bench_start();
    bench_hidden_players(false);
    return 0;
}
