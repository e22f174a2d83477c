# See languages.mjs. Godot takes arguments as its own, so they come in ARGUMENTS.
extends SceneTree


func json(value) -> String:
	var parts = PoolStringArray()
	match typeof(value):
		TYPE_STRING:
			return '"%s"' % (value.to_utf8().hex_encode() if value else "")
		TYPE_REAL:
			return "1e999" if is_inf(value) else "%.14f" % value
		TYPE_DICTIONARY:
			for key in value:
				parts.append('"%s":%s' % [key, json(value[key])])
			return "{%s}" % parts.join(",")
		TYPE_ARRAY:
			for item in value:
				parts.append(json(item))
			return "[%s]" % parts.join(",")
	return to_json(value)


func show_ramp(ramp) -> void:
	print(json([ramp.score, ramp.streak, ramp.position, ramp.level, ramp.level_name, ramp.phase, ramp.levers]))


func play(Ramp, games: Array) -> void:
	print(json([Ramp.TITLE, Ramp.new().settings]))
	for events in games:
		var ramp = Ramp.new()
		show_ramp(ramp)
		for event in events:
			for _frame in Ramp.FPS:
				ramp.tick()
			if event == "h":
				ramp.hit()
			elif event == "m":
				ramp.miss()
			show_ramp(ramp)
	var ramp = Ramp.new()
	ramp.hit(2.5)
	print(json([ramp.score]))


func look_up(Progression) -> void:
	print(json([Progression.TITLE]))
	for level in range(-1, Progression.LEVELS.size() + 2):
		var total = Progression.total(level)
		print(json([Progression.cost(level), total, Progression.level_at(total - 0.01), Progression.level_at(total)]))


func _init() -> void:
	quit()  # once this returns, even by an error
	var arguments = Array(OS.get_environment("ARGUMENTS").split(" "))
	var ramps = int(arguments.pop_front())
	var progressions = int(arguments.pop_front())
	for i in ramps:
		play(load("res://ramp%d.gd" % (i + 1)), arguments)
	for i in progressions:
		look_up(load("res://progression%d.gd" % (i + 1)))
