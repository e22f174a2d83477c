std = "luajit"
max_line_length = 110
files["conf"] = { read_globals = { "ramp", "settings" } }
files["tests/released"] = files["conf"]
