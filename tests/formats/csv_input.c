/* Points from tables, as designers and spreadsheets keep them. */
#include "curve/table/samples.h"
#include "support/workspace.h"

typedef struct {
    bool ok;
    Samples samples;
    const char *messages;
} Outcome;

static Outcome read_with(const Buffer *bytes, ReadingFlags request)
{
    Outcome outcome;
    Problems problems = {0};
    outcome.ok = samples_read(&outcome.samples, bytes, "xp.csv", &request, &problems);
    outcome.messages = take_messages(&problems);
    until_test_ends(outcome.samples.points);
    return outcome;
}

static Outcome read_table(const char *text)
{
    return read_with(bytes_of(text), (ReadingFlags){0});
}

/* Such as "1:120 2:230", or the messages of a refusal. */
static const char *points_of(Outcome outcome)
{
    Buffer text = {0};
    for (int i = 0; outcome.ok && i < outcome.samples.count; i++)
        buffer_printf(&text, "%s%.12g:%.12g", i ? " " : "", outcome.samples.points[i].x,
                      outcome.samples.points[i].y);
    return outcome.ok ? keep_text(&text) : outcome.messages;
}

/* `message` is part of what is said; "" means that nothing is. */
static void assert_reads(Outcome outcome, const char *points, const char *message)
{
    assert_string_equal(points_of(outcome), points);
    if (*message)
        assert_contains(outcome.messages, message);
    else
        assert_string_equal(outcome.messages, "");
}

static void assert_refused(Outcome outcome, const char *start, const char *part)
{
    if (outcome.ok)
        fail_msg("read as %s, and not refused with %s", points_of(outcome), part);
    assert_one_message(outcome.messages, start, part);
}

#define XP "1:120 2:230 3:450 4:810"
#define XP_ROWS "1,120\n2,230\n3,450\n4,810\n"

static void untidy_files_give_the_same_points(void **state)
{
    (void)state;
    const char *expected = "1:0.5 2:1.125 30:-4";
    const char *const texts[] = {
        "1,0.5\n2,1.125\n30,-4\n",
        "level,xp\r\n1,0.5\r\n2,1.125\r\n30,-4",
        "level,xp\r1,0.5\r2,1.125\r30,-4\r",
        "1\t0.5\n2\t1.125\n30\t-4\n",
        "1;0,5\n2;1,125\n30;-4\n",
        "Levels, by hand\n1;0,5\n2;1,125\n30;-4\n",
        "level\txp\n1\t0,5\n2\t1,125\n30\t−4\n",
        "\"1\",\"0,5\"\n\"2\",\"1,125\"\n\"30\",\"-4\"\n",
        "  1 , 0.5 \n\t2,\t1.125\n30,\u00a0-4\n",
        "Turnip Land\nExported, by hand\n\nlevel,xp\n1,0.5\n\n2,1.125\n,\n30,-4\n\n\n",
        "2024;;\n;;\n;level;xp\n;1;0,5\n;2;1,125\n;30;-4\n",
        "level,,xp\n1,,0.5\n2,,1.125\n30,,-4\n",
        "1\t\t0.5\n2\t\t1.125\n30\t\t-4\n",
        "sep=;\nlevel;xp\n1;0.5\n2;1.125\n30;-4\n",
        "# levels, by hand\n1,0.5,\n# 1,9\n2,1.125,\n30,-4,\n",
        "level,\"xp,\n\"\"net\"\"\",note\n1,5e-1,a\n2,1.125,\"b,c\"\n3E1,-4.0,\n",
        "| level | xp |\n|---|---|\n| 1 | 0.5 |\n| 2 | 1.125 |\n| 30 | -4 |\n",
        "1 0.5\n2 1.125 a remark\n30 -4\n",
        "level     xp\n-----  -----\n    1    0,5\n    2  1,125\n   30     -4  \n",
        "Levels by hand\n\nlevel total xp\n1 0.5\n2   1.125\n30 -4\n",
        "[Levels]\nlevel,xp\n1,0.5\n2,1.125\n30,-4\n",
        "level,xp,items\n1,0.5,5;6;7\n2,1.125,5;6;7\n30,-4,5;6;7\n",
    };
    for (int i = 0; i < COUNT_OF(texts); i++) {
        assert_string_equal(points_of(read_table(texts[i])), expected);
        assert_string_equal(points_of(read_table(TEXT("\xef\xbb\xbf%s", texts[i]))), expected);
        for (int form = 0; form < 2; form++)
            assert_string_equal(
                points_of(read_with(utf16_of(texts[i], form, true), (ReadingFlags){0})), expected);
    }
}

static void the_header_names_the_axes(void **state)
{
    (void)state;
    Samples samples = read_table("A title\nNiveau;\"Durée; min\"\n1;2\n").samples;
    assert_string_equal(samples.x_name, "Niveau");
    assert_string_equal(samples.y_name, "Durée; min");
}

/* Fills a row's pattern with L the level, X its XP, T their total, I an id, G gold, and N a name.
 */
static const char *table_of(const char *header, const char *pattern)
{
    static const int xp[] = {120, 230, 450, 810};
    Buffer text = {0};
    buffer_printf(&text, "%s\n", header);
    for (int i = 0, total = 0; i < COUNT_OF(xp); i++) {
        total += xp[i];
        for (const char *letter = pattern; *letter; letter++) {
            const int values[] = {i + 1, xp[i], total, 101 + i, 5 + 7 * i * i};
            const char *letters = "LXTIG";
            if (strchr(letters, *letter))
                buffer_printf(&text, "%d", values[strchr(letters, *letter) - letters]);
            else if (*letter == 'N')
                buffer_printf(&text, "rank %c", 'a' + i);
            else
                buffer_add_bytes(&text, letter, 1);
        }
        buffer_add(&text, "\n");
    }
    return keep_text(&text);
}

static void plain_columns_are_chosen_and_named(void **state)
{
    (void)state;
    const char *const cases[][3] = {
        {"id,level,xp", "I,L,X", "took x from \"level\" and y from \"xp\""},
        {"level,title,xp", "L,N,X", "took x from \"level\" and y from \"xp\""},
        {"name,xp,level", "N,X,L", "took x from \"level\" and y from \"xp\""},
        {"id,xp,level", "I,X,L", "took x from \"level\""},
        {"xp,level", "X,L", "took x from \"level\" and y from \"xp\""},
        {"minutes;Lvl", "X;L", "took x from \"Lvl\""},
        {"minutes,Level (n)", "X,L", "took x from \"Level (n)\""},
        {"cost,wave", "X,L", "took x from \"wave\""},
        {"Experience,szint", "X,L", "took x from \"szint\""},
        {"xp,total_xp,level", "X,T,L", "took x from \"level\" and y from \"xp\""},
        {"level,xp,,", "L,X,1,0", "y from \"xp\""},
        {"key,0,1,2\n#,xp,,\nint,int,byte,byte", "L,X,1,0", "x from \"#\" and y from \"xp\""},
        {"Level  Title  Total XP", "L      N  X", "y from \"Total XP\""},
        {"level title xp", "L \"N\" X", "y from \"xp\""},
        {"#,Lv,NeedExp", "I,L,X", "y from \"NeedExp\""},
        {",level,xp", "I,L,X", "y from \"xp\""},
        {"Unnamed: 0,PlayerLevel,cost", "I,L,X", "x from \"PlayerLevel\""},
        {"index,level,hp,XPToNext,total_xp", "I,L,G,X,T",
         "y from \"XPToNext\"; --y chooses another"},
        {"id,level,total_exp,needexp", "I,L,T,X", "y from \"needexp\""},
        {"level,next_level,xp", "L,I,X", "y from \"xp\""},
        {"curve,level,xp", "7,L,X", "x from \"level\""},
        {"level,xp,total", "L,X,T", "y from \"xp\"; --y chooses another"},
        {"step,fast,slow", "L,X,T", "y from \"fast\""},
        {"id,szint,pont", "I,L,X", "x from \"szint\" and y from \"pont\""},
        {"编号,等级,金币,经验", "I,L,G,X", "y from \"经验\""},
        {"level,icon,xp", "L,icon_I.png,X", "y from \"xp\""},
        {"level,xp,2023,2024", "L,X,G,T", "y from \"xp\""},
        {"level,xp,d\xe9tail", "L,X,\xe9t\xe9", "y from \"xp\""},
        {"", "L,N,X", "took x from column 1 and y from column 3"},
        {"\"Name\",\"ExpPoints\",\"Gems\"\n\"String\",\"int\",\"int\"", "\"L\",X,G",
         "\"ExpPoints\""},
        {"##var,id,level,exp\n##type,int,int,int", ",I,L,X", "y from \"exp\""},
        {"id,level,exp\n3,3,3\nint,int,long", "I,L,X", "left out \"3, 3, 3\" and 1 more row"},
        {"level,xp", "lv.L,X xp", "is written as \"… xp\""},
        {"level,xp", "L,X,,a remark", "y from \"xp\""},
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_reads(read_table(table_of(cases[i][0], cases[i][1])), XP, cases[i][2]);
    assert_reads(read_table(table_of("niveau;dur\xe9"
                                     "e",
                                     "L;X")),
                 XP, "");
}

static void doubtful_columns_get_one_message(void **state)
{
    (void)state;
    const char *const cases[][3] = {
        {"", "L,X,T", "1 (from 1), 2 (from 120), 3 (from 120)"},
        {"level,gold,xp", "L,G,X", "1 \"level\", 2 \"gold\", 3 \"xp\""},
        {"id,level,hp,attack", "I,L,G,X", "4 \"attack\""},
        {"id,level,xp_fast,xp_slow", "I,L,X,T", "4 \"xp_slow\""},
        {"wave,enemies,level", "L,X,G", "3 \"level\""},
        {"", "X,L", "1 (from 120), 2 (from 1)"},
        {"cost,step", "X,L", "2 \"step\""},
        {"title,xp,total_xp", "N,X,T", "1 \"title\""},
        {"id,level,xp", "I,L,", "3 \"xp\""},
        {"row,step,cost", "I,L0,X", "2 \"step\""},
        {"cost,step", "X,L5", "2 \"step\""},
        {"", "X,L0", "2 (from 10)"},
        {"gold,floor", "X,G", "2 \"floor\""},
        {"tier,cost,damage", "N,X,G", "1 \"tier\""},
        {"tier,cost,damage", "N,L00,G", "1 \"tier\""},
        {"title,xp", "N,X", "give --x row"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Outcome outcome = read_table(table_of(cases[i][0], cases[i][1]));
        assert_refused(outcome, "xp.csv: error: ", cases[i][2]);
        assert_contains(outcome.messages, "--x and --y");
        assert_contains(outcome.messages, "--where");
    }
}

static void columns_are_asked_for_by_name_or_number(void **state)
{
    (void)state;
    const Buffer *file = bytes_of(table_of("Stufe,Gold,Punkte\nlevel,gold,xp", "L,G,X"));
    assert_reads(read_with(file, (ReadingFlags){.y = "XP"}), XP, "y from \"xp\"");
    assert_refused(read_with(file, (ReadingFlags){.y = "punkte"}),
                   "xp.csv: error: ", "3 \"xp\"; choose with --x and --y");
    assert_reads(read_with(file, (ReadingFlags){.x = "1", .y = "3"}), XP,
                 "left out \"Stufe, Gold, Punkte\"");
    const ReadingFlags first_two = {.x = "1", .y = "2"};
    assert_reads(read_with(bytes_of(table_of("level,xp,,", "L,X,G,T")), first_two), XP, "");
    assert_reads(read_with(bytes_of(table_of("", "X,L")), (ReadingFlags){.x = "2"}), XP,
                 "x from column 2");
    assert_refused(read_with(file, (ReadingFlags){.y = "4"}), "xp.csv: error: ", "no such column");
    assert_refused(read_with(file, (ReadingFlags){.x = "1", .y = "level"}),
                   "xp.csv: error: ", "the same column");
    assert_refused(read_with(bytes_of(table_of("level,xp,xp", "L,X,T")), (ReadingFlags){.y = "xp"}),
                   "xp.csv: error: ", "several columns are called that");
    assert_reads(read_with(bytes_of(table_of("title,xp", "N,X")), (ReadingFlags){.x = "row"}), XP,
                 "x from the row numbers");
    assert_reads(read_with(bytes_of(table_of("", "L,X,T")), (ReadingFlags){.x = "1", .y = "2"}), XP,
                 "");
    assert_reads(read_with(bytes_of(table_of("id,level,total_xp,xp", "I,L,X,G")),
                           (ReadingFlags){.totals = true}),
                 "2:110 3:220 4:360", "y from \"total_xp\"");
}

static void wide_tables_keep_every_column(void **state)
{
    (void)state;
    const char *header = TEXT("%slevel,xp", repeated("note,", 998));
    const char *row = TEXT("%sL,X", repeated("a,", 998));
    assert_reads(read_table(table_of(header, row)), XP, "y from \"xp\"");
    assert_refused(read_table(table_of(TEXT("a,%s", header), TEXT("a,%s", row))),
                   "xp.csv:1: error: ", "the limit is 1,000");
}

static void several_curves_are_never_fitted_as_one_in_silence(void **state)
{
    (void)state;
    const char *two =
        TEXT("%s%s", table_of("id,class,level,xp", "I,mage,L,X"), table_of("", "2I,rogue,L,T"));
    assert_refused(read_table(two), "xp.csv:8: error: ", "take one with --where");
    ReadingFlags request = {.where = (const char *[]){"Class = Mage"}, .where_count = 1};
    assert_reads(read_with(bytes_of(two), request), XP, "y from \"xp\"");
    request.where = (const char *[]){"2=monk"};
    assert_refused(read_with(bytes_of(two), request), "xp.csv: error: ", "such as rogue");
    assert_contains(read_with(bytes_of(two), (ReadingFlags){.x = "level", .y = "xp"}).messages,
                    "all are fitted as one");

    assert_refused(
        read_table(TEXT("%s%s", table_of("level,xp,type", "L,X,1"), table_of("", "L,T,2"))),
        "xp.csv:8: error: ", "--where COLUMN=VALUE");
    assert_refused(
        read_table(TEXT("%s%s", table_of("id,level,xp", "I,L,X"), table_of("", "2I,L,T"))),
        "xp.csv:8: error: ", "\"level\" is 2 here as on line 3");
    assert_reads(read_table("1,5\n1,6\n2,8\n2,9\n"), "1:5 1:6 2:8 2:9", "all are fitted as one");
    assert_refused(read_table("level,class,xp\n1,a,5\n1,b,6\n2,a,8\n2,b,9\n"),
                   "xp.csv:3: error: ", "--where");
    const char *measured =
        TEXT("%s%s", table_of("level,minutes,player", "L,X,ada"), table_of("", "L,T,zoe"));
    assert_refused(read_table(measured), "xp.csv:8: error: ", "or give both --x and --y");
    request = (ReadingFlags){.x = "level", .y = "minutes"};
    assert_int_equal(read_with(bytes_of(measured), request).samples.count, 8);
}

static void rows_around_the_data_are_left_out_with_a_note(void **state)
{
    (void)state;
    const char *const cases[][2] = {
        {"level,xp\n" XP_ROWS "5,\n", "xp.csv:6: note: left out \"5\", below"},
        {"level,xp\n" XP_ROWS "5,MAX\n6,—\n7,n/a\n", "\"5, MAX\" and 2 more rows, below"},
        {"level,xp\n" XP_ROWS "Total,1610\n\nSource: a wiki\n", "\"Total, 1610\" and 1 more row"},
        {"level,xp\n" XP_ROWS ",1610\n", "left out \"1610\""},
        {"level,xp\n" XP_ROWS "10,1610\n", "1610 at x = 10 looks like a total"},
        {"Build,12,2024\nstep,cost\n" XP_ROWS, "left out \"Build, 12, 2024\""},
        {"level,xp\n" XP_ROWS "MAX,99999\n", "left out \"MAX, 99999\""},
        {"level,xp\ncap,12\n" XP_ROWS, "xp.csv:2: note: left out \"cap, 12\", above"},
        {"level,xp\n,12\n" XP_ROWS, "xp.csv:2: note: left out \"12\", above"},
        {"level,xp\nMax level 60,9000\n" XP_ROWS, "left out \"Max level 60, 9000\", above"},
        {"name,level,xp\ncap,,12\na,1,120\nb,2,230\nc,3,450\nd,4,810\n", "left out \"cap, 12\""},
        {"level xp\ncap 12\n1 120\n2 230\n3 450\n4 810\nTotal 1610\n", "left out \"cap, 12\""},
        {"level,xp\n0,-\n" XP_ROWS, "xp.csv:2: note: left out \"0, -\", above"},
        {"Version,3\nlevel,xp\nint,int\n" XP_ROWS, "xp.csv:1: note: left out \"Version, 3\" and 1"},
        {"base,100,growth,1.5\n\nlevel,xp\n" XP_ROWS, "left out \"base, 100, growth, 1.5\""},
        {"name,level,xp\na,1,120\nb,2,230\nc,3,450\nd,4,810\nSum,10,1610\n", "left out \"Sum, 10"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_reads(read_table(cases[i][0]), XP, cases[i][1]);
}

static void placeholders_get_a_warning(void **state)
{
    (void)state;
    const char *const values[] = {"0",         "-1",         "99999",
                                  "999999999", "2147483647", "9223372036854775807"};
    for (int i = 0; i < COUNT_OF(values); i++) {
        const char *text = TEXT("level,xp\n" XP_ROWS "5,%s\n", values[i]);
        assert_reads(read_table(text), XP, TEXT("xp.csv:6: warning: %s at x = 5 looks", values[i]));
        assert_int_equal(
            read_with(bytes_of(text), (ReadingFlags){.keep_placeholders = true}).samples.count, 5);
    }
    assert_reads(read_table("5,0\n4,810\n3,450\n2,230\n1,120\n"), "4:810 3:450 2:230 1:120",
                 "xp.csv:1: warning: 0 at x = 5");
    assert_reads(read_table(XP_ROWS "5,0\n6,0\n"), XP, "0 from x = 5");
    assert_reads(read_table(XP_ROWS "999,999999\n"), XP, "999999 at x = 999");
    assert_reads(read_table("0,0\n" XP_ROWS), "0:0 " XP, "");
    assert_reads(read_table("1,9\n2,5\n3,2\n4,1\n5,0\n"), "1:9 2:5 3:2 4:1 5:0", "");
    assert_reads(read_table("1,9\n2,99\n3,999\n4,9999\n"), "1:9 2:99 3:999 4:9999", "");
    assert_reads(read_table("1,1\n2,2\n3,4\n30,1e9\n"), "1:1 2:2 3:4 30:1000000000", "");
}

static void a_column_settles_its_own_commas_and_dots(void **state)
{
    (void)state;
    const char *const cases[][3] = {
        {"1,\"120,000\"\n2,\"1,400,000\"\n", "1:120000 2:1400000", ""},
        {"1;120.000\n2;1.400.000\n", "1:120000 2:1400000", ""},
        {"1;1.400\n2;2.190,5\n", "1:1400 2:2190.5", ""},
        {"1,\"1,400\"\n2,\"2,190.5\"\n", "1:1400 2:2190.5", ""},
        {"1;810\n2;1 400\n3;2\u202f190,5\n4;3'120\n5;3\xa0"
         "950\n",
         "1:810 2:1400 3:2190.5 4:3120 5:3950", ""},
        {"1,\"99,000\"\n2,\"1,40,000\"\n", "1:99000 2:140000", ""},
        {"1,1.125\n2,2.250\n", "1:1.125 2:2.25", "warning: 1.125 is ambiguous"},
        {"1,900\n2,300\n3,1.125\n", "1:900 2:300 3:1.125", ""},
        {"1;83\n2;174\n10;1.154\n20;4.470\n", "1:83 2:174 10:1154 20:4470",
         "note: 1.154 is ambiguous, and was read as 1154"},
        {"20,4.470\n1,83\n10,1.154\n2,174\n", "20:4470 1:83 10:1154 2:174",
         "note: 1.154 is ambiguous, and was read as 1154"},
        {"level,xp,rewards\n1,450,\"7,1\"\n2,810,\"7,2\"\n3,\"1,400\",\"7,3\"\n",
         "1:450 2:810 3:1400", "xp.csv:4: note: 1,400 is ambiguous, and was read as 1400"},
        {"1,$450\n2,$810\n3,\"$1,400\"\n", "1:450 2:810 3:1400", "is written as \"$…\""},
        {"Rank  Title  XP\n1  Lord  810\n2  Iron Knight  1 400\n3  Lord  2 190\n",
         "1:810 2:1400 3:2190", "y from \"XP\""},
        {"cost,wave\n810,4\n450,3\n230,2\n120,1\n", "4:810 3:450 2:230 1:120", "x from \"wave\""},
        {"1st,300\n2nd,900\n4th,6500\n", "1:300 2:900 4:6500", "is written as \"…th\""},
        {"1;1.154\n2;4.470\n", "1:1.154 2:4.47", "warning: 1.154 is ambiguous"},
        {"level     xp\n    1    810\n    2  1 400\n", "1:810 2:1400", ""},
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_reads(read_table(cases[i][0]), cases[i][1], cases[i][2]);
    const char *halves = "0,5;1,125\n1,5;2,250\n";
    assert_refused(read_table(halves), "xp.csv:1: error: ", "--decimal comma for the second");
    assert_reads(read_with(bytes_of(halves), (ReadingFlags){.decimal = "comma"}),
                 "0.5:1.125 1.5:2.25", "");
    const Buffer *file = bytes_of("1;1,400\n2;2,190\n");
    assert_reads(read_with(file, (ReadingFlags){.decimal = "point"}), "1:1400 2:2190", "");
    assert_reads(read_with(file, (ReadingFlags){.decimal = "comma"}), "1:1.4 2:2.19", "");
    assert_refused(read_with(bytes_of("1;1.5\n2;2\n"), (ReadingFlags){.decimal = "comma"}),
                   "xp.csv:1: error: ", "--decimal");
}

static void faults_are_refused_at_their_line(void **state)
{
    (void)state;
    const char *const cases[][3] = {
        {"1,2\n2,\"1,000\"\n", "xp.csv:2: error: ", "write 1000 or 1"},
        {"1;2\n2;1,000\n", "xp.csv:2: error: ", "ambiguous"},
        {"1;2,5\n2;1.250\n", "xp.csv:2: error: ", "the point may mark thousands; write 1250"},
        {"a,b,c\n1,\"1,400\",\"7,1\"\n2,\"2,190\",\"7,2\"\n", "xp.csv:2: error: ", "ambiguous"},
        {"1;450\n2;810\n3;1,400\n4;2,19\n", "xp.csv:3: error: ", "ambiguous"},
        {"1;2,19\n2;1,400,000\n", "xp.csv:1: error: ", "in two ways"},
        {"x,y\n1,2\n2,1,000\n", "xp.csv:3: error: ", "this row has 3 values"},
        {"x,y\n1,0,5\n2,1,5\n3,2,5\n", "xp.csv:2: error: ", "this row has 3 values"},
        {"level,xp,note\n1,450,\n2,810,\n3,1,400,\n", "xp.csv:4: error: ", "has 4 values"},
        {"x,y,\n1,0,5,\n2,1,5,\n3,2,5,\n", "xp.csv:2: error: ", "has 4 values"},
        {"level xp\n1 450\n2 810\n3 1 400\n", "xp.csv:4: error: ", "has 3 values"},
        {"level xp gold\n1 450 5\n2 7\n3 990 9\n", "xp.csv:3: error: ", "has 2 values"},
        {"level,xp\nNaN,60\n" XP_ROWS, "xp.csv:2: error: ", "level is \"NaN\""},
        {"level,xp\n０,60\n" XP_ROWS, "xp.csv:2: error: ", "not a number"},
        {"[\n {\"level\": 1, \"xp\": 120},\n {\"level\": 2, \"xp\": 230}\n]",
         "xp.csv: error: ", "this is JSON"},
        {"[[1, 120],\n[2, 230],\n[3, 450]]", "xp.csv: error: ", "jq -r"},
        {"{\"1\": 120, \"2\": 230}\n", "xp.csv: error: ", "this is JSON"},
        {"\xef\xbb\xbf[120, 230, 450]", "xp.csv: error: ", "this is JSON"},
        {"level,xp\r1,2\r2,50px\r", "xp.csv:3: error: ", "xp is \"50px\", which is not a number"},
        {"level,xp,gold\n1,800,1\n2,900,3\n3,1.2k,9\n", "xp.csv:4: error: ", "xp is \"1.2k\""},
        {"level,xp,gold\n1,80,1\n2,90 (+2),3\n", "xp.csv:3: error: ", "xp is"},
        {"1,2\r\n\r\n2,nan\r\n", "xp.csv:3: error: ", "not a number"},
        {XP_ROWS "5,14O0\n", "xp.csv:5: error: ", "y is \"14O0\""},
        {XP_ROWS "5,１４００\n", "xp.csv:5: error: ", "not a number"},
        {XP_ROWS "l0,1400\n", "xp.csv:5: error: ", "x is \"l0\""},
        {"1,2\n#REF!,3\n3,4\n", "xp.csv:2: error: ", "x is \"#REF!\""},
        {"x,y\n1,2\n2,MAX\n3,4\n", "xp.csv:3: error: ", "y is \"MAX\""},
        {"x,y\n1,2\ntwo,three\n3,4\n4,5\n", "xp.csv:3: error: ", "x is \"two\""},
        {"x,y\n1,2\n2,\n3,4\n", "xp.csv:3: error: ", "y is missing"},
        {",1\n2,3\n", "xp.csv:1: error: ", "x is missing"},
        {"l,2\n2,3\n", "xp.csv:1: error: ", "x is \"l\""},
        {"\"a\nb\",c\n1,2\n2\n3,4\n", "xp.csv:4: error: ", "c is missing"},
        {"level,xp\n" XP_ROWS "\nlevel,xp\n" XP_ROWS, "xp.csv:7: error: ", "a second table"},
        {"level,1,2,3\nxp,120,230,450\n", "xp.csv:1: error: ", "transpose"},
        {"1,2\n2,1e200\n", "xp.csv:2: error: ", "out of range"},
        {"1,2\n2,\"3\n4,5\n", "xp.csv:2: error: ", "never closes"},
        {"1,2\n2,\x01\n", "xp.csv:2: error: ", "not text"},
        {"level,xp\n", "xp.csv: error: ", "no row holds two numbers"},
        {"", "xp.csv: error: ", "no row holds two numbers"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_refused(read_table(cases[i][0]), cases[i][1], cases[i][2]);
}

static void no_part_of_a_number_is_fitted(void **state)
{
    (void)state;
    const struct {
        const char *text;
        ReadingFlags flags;
    } cases[] = {
        {"Niveau XP\n1 1 000\n2 4 000\n3 9 000\n", {0}},
        {"1 1 100\n2 4 400\n3 9 900\n", {.x = "1", .y = "3"}},
        {"Level XP needed\n1 1 100\n2 4 400\n3 9 900\n", {0}},
        {"Level,XP,\n1,1,100\n2,4,400\n3,9,900\n", {.x = "Level", .y = "XP"}},
        {"XP\n1,600\n2,500\n3,600\n", {0}},
        {"1,600\n2,500\n4,900\n8,100\n", {0}},
        {"Total XP\n1 600\n2 500\n3 600\n4 900\n6 400\n8 100\n", {0}},
        {"1,050\n2,100\n3,150\n", {0}},
        {"Level 4: 1,600 XP\nLevel 5: 2,500 XP\nLevel 6: 3,600 XP\n", {.x = "row"}},
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_refused(read_with(bytes_of(cases[i].text), cases[i].flags),
                       "xp.csv:", "may be one number or two");
    assert_reads(read_table(table_of("level,xp,gold", "L,X,I")), XP, "y from \"xp\"");
    assert_reads(read_table(table_of("level  xp  gold", "L  X  I")), XP, "y from \"xp\"");
    assert_reads(read_table(table_of("level xp", "L X")), XP, "");
    assert_starts_with(read_table("level,xp\n1,900\n2,1.6K\n3,2.5K\n4,3K\n").messages,
                       "xp.csv:3: error: xp is \"1.6K\"");
}

static void stages_are_x_whatever_their_step(void **state)
{
    (void)state;
    const char *const cases[][2] = {
        {"hp,wave", "X,L0"}, {",wave,hp", "L,L0,X"}, {"#,Stage,HP", "L,L0,X"}};
    for (int i = 0; i < 2 * COUNT_OF(cases); i++)
        assert_reads(read_with(bytes_of(table_of(cases[i / 2][0], cases[i / 2][1])),
                               (ReadingFlags){.y = i % 2 ? "hp" : NULL}),
                     "10:120 20:230 30:450 40:810", "took x from");
}

static void a_file_holds_a_hundred_thousand_rows(void **state)
{
    (void)state;
    const char *full = TEXT("x,y\n%s", repeated("1,2\n", 100000));
    assert_int_equal(read_table(full).samples.count, 100000);
    assert_refused(read_table(TEXT("%s1,2\n", full)),
                   "xp.csv:100002: error: ", "the limit is 100,000");
}

static void no_row_of_data_is_left_out_in_silence(void **state)
{
    (void)state;
    assert_reads(read_table("color,level,xp\nred,1,10\nred,2,40\n#ff0000,3,90\n#1 fan,4,160\n"),
                 "1:10 2:40", "xp.csv:4: warning: left out this row as a comment");
    assert_reads(read_table("level,xp,note\n1,10,a\n2,40,\"big\n3,90,b\n4,160,5\"\n5,250,c\n"),
                 "1:10 2:40 5:250", "xp.csv:3: warning: a quote opens here");
    const Buffer *halves = bytes_of("level,xp,,level,xp\n1,10,,4,160\n2,40,,5,250\n3,90,,6,360\n");
    const ReadingFlags requests[] = {{0}, {.x = "level", .y = "xp"}};
    for (int i = 0; i < COUNT_OF(requests); i++)
        assert_reads(read_with(halves, requests[i]), "1:10 2:40 3:90", "only columns 1 and 2");
    assert_refused(read_table("level,xp,note\n1,200,\n2,400,\n3,800,\n4,1,600\n5,3,200\n"),
                   "xp.csv:5: error: ", "\"1,400\"");
    Outcome two_lines = read_table("level,xp,note\n1,10,\"first,\nand easy\"\n2,40,b\n");
    assert_null(strstr(two_lines.messages, "warning"));
}

static void differences_are_the_rise_for_each_unit_of_x(void **state)
{
    (void)state;
    const ReadingFlags totals = {.totals = true};
    assert_reads(read_with(bytes_of("4,70\n1,0\n2,10\n"), totals), "2:10 4:30", "");
    assert_refused(read_with(bytes_of("1,0\n2,10\n2,11\n"), totals),
                   "xp.csv:3: error: ", "x comes twice");
    assert_refused(read_with(bytes_of("0,0\n1e-99,1e99\n"), totals),
                   "xp.csv:2: error: ", "out of range");
}

TEST_MAIN()
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(untidy_files_give_the_same_points),
        SCRATCH_TEST(the_header_names_the_axes),
        SCRATCH_TEST(plain_columns_are_chosen_and_named),
        SCRATCH_TEST(doubtful_columns_get_one_message),
        SCRATCH_TEST(columns_are_asked_for_by_name_or_number),
        SCRATCH_TEST(wide_tables_keep_every_column),
        SCRATCH_TEST(several_curves_are_never_fitted_as_one_in_silence),
        SCRATCH_TEST(rows_around_the_data_are_left_out_with_a_note),
        SCRATCH_TEST(placeholders_get_a_warning),
        SCRATCH_TEST(a_column_settles_its_own_commas_and_dots),
        SCRATCH_TEST(faults_are_refused_at_their_line),
        SCRATCH_TEST(no_part_of_a_number_is_fitted),
        SCRATCH_TEST(stages_are_x_whatever_their_step),
        SCRATCH_TEST(a_file_holds_a_hundred_thousand_rows),
        SCRATCH_TEST(no_row_of_data_is_left_out_in_silence),
        SCRATCH_TEST(differences_are_the_rise_for_each_unit_of_x),
    };
    return cmocka_run_group_tests(tests, NULL, NULL) != 0;
}
