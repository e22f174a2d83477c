-- Runs a script's text, checks the table that it returns, and gives the machine what it calls.
local native, globals, new_constants, code, settings, lever_names = ...
local find, format, gmatch, match = string.find, string.format, string.gmatch, string.match

local FIELDS = { "width", "height", "goal", "taps", "holds" }
local FUNCTIONS = { "start", "spawn", "step", "draw", "wants", "count" }
local OPTIONAL = { spawn = true, wants = true, count = true }
local KEYS = { "left", "right", "up", "down", "space" }
local OUTSIDE = " io os require dofile loadfile load loadstring package debug ffi jit "
local LEFT_OUT = " setmetatable getmetatable rawget rawset pcall xpcall coroutine bit _G "
local OTHER_LANGUAGES = {
  ["near '!'$"] = "; Lua writes ~= for != and not for !",
  ["near '[&|]'$"] = "; Lua writes and for && and or for ||",
  ["'=' expected near '[-+*/]'$"] = "; Lua has no += or ++, so write x = x + 1",
  ["symbol near '/'$"] = "; Lua starts a comment with -- and has no //",
}
local LONGEST_ACTION_NAME = 15

--- Raises an error at the first line that has this word outside a comment.
---@param word string
---@param message string
local function refuse(word, message, ...)
  local number, found = 0, nil
  for line in gmatch(code, "[^\n]*\n?") do
    number = number + 1
    local at = find(line, "%f[%w_]" .. word .. "%f[^%w_]")
    if at and at < (find(line, "--", 1, true) or math.huge) then found = found or number end
  end
  error("script:" .. (found or 1) .. ": " .. format(message, ...), 0)
end

---@param t table
---@return string[]
local function names_in(t)
  local names = {}
  for name in globals.pairs(t) do
    if name ~= "POWER_" then names[#names + 1] = tostring(name) end
  end
  return names
end

--- Makes it an error to read what `t` lacks, where Lua would give nil.
---@param t table
---@param title string
---@param remedy string
---@return table
local function strict(t, title, remedy)
  return setmetatable(t, { __index = function(read, name)
    name = globals.tostring(name)
    -- A design's keys are the same in any letter case.
    for key, value in next, read do
      if t ~= globals and string.lower(tostring(key)) == string.lower(name) then return value end
    end
    if t == globals and find(OUTSIDE, " " .. name .. " ", 1, true) then
      error("there is no " .. name .. ", since a script reaches no file, clock or other code")
    elseif t == globals and find(LEFT_OUT, " " .. name .. " ", 1, true) then
      error("there is no " .. name .. " in a script; use plain tables and functions")
    end
    error(format("there is no %s%s; %s%s", title, name, native.suggest(name, names_in(t)), remedy))
  end })
end

---@param game table
local function check_fields(game)
  for _, name in ipairs({ "width", "height" }) do
    if type(game[name]) ~= "number" or not (game[name] > 0 and game[name] < 1e9) then
      refuse(name, "the game needs a %s above 0, in its own units, such as %s = 400", name, name)
    end
  end
  if game.goal ~= nil and type(game.goal) ~= "string" then refuse("goal", "goal must be text") end
  for _, name in ipairs(FUNCTIONS) do
    if type(game[name]) ~= "function" and not (game[name] == nil and OPTIONAL[name]) then
      refuse(name, "the game needs a function called %s", name)
    elseif game[name] and debug.getlocal(game[name], 1) == "self" and
      debug.getlocal(game[name], 2) == "s" then
      refuse(name, "with a colon, %s gets self in place of s; write a dot before its name", name)
    end
  end
  -- A script may keep its own things in the table, but one letter off, and never used, is a slip.
  for _, known in ipairs({ FIELDS, FUNCTIONS }) do
    for _, name in ipairs(known) do
      local slip = game[name] == nil and native.slip_for(name, names_in(game))
      if slip and #slip <= #name + 1 and find(slip, "^%a+$") and
        select(2, string.gsub(code, "%." .. slip .. "%f[^%w_]", "")) <= 1 then
        refuse(slip, "ramplab does not use %s; did you mean %s?", slip, name)
      end
    end
  end
end

---@class Action
---@field name string
---@field is_hold boolean
---@field keys integer[] places in KEYS

---@param name string
---@param words string
---@param owners table<integer, string> the action that each key has so far
---@return integer[]
local function read_keys(name, words, owners)
  local keys = {}
  for word in gmatch(string.lower(words), "[^%s,]+") do
    local key = nil
    for place, known in ipairs(KEYS) do key = known == word and place or key end
    if not key then refuse(name, '"%s" is not a key; use left, right, up, down or space', word) end
    if owners[key] then refuse(name, "%s and %s both have the key %s", owners[key], name, word) end
    keys[#keys + 1], owners[key] = key, name
  end
  if #keys == 0 then refuse(name, "%s has no key; use left, right, up, down or space", name) end
  return keys
end

---@param game table
---@return Action[]
local function read_actions(game)
  local actions, owners = {}, {}
  for _, kind in ipairs({ "taps", "holds" }) do
    local example = format('write %s = { jump = "space up" }', kind)
    if type(game[kind] or {}) ~= "table" then refuse(kind, "%s is no table; %s", kind, example) end
    for name, words in globals.pairs(game[kind] or {}) do
      if type(name) ~= "string" or type(words) ~= "string" or not find(name, "^[%a_][%w_]*$") then
        refuse(kind, "each action needs a name and its keys; %s", example)
      elseif #name > LONGEST_ACTION_NAME then
        refuse(name, "an action's name can have up to %d letters", LONGEST_ACTION_NAME)
      elseif kind == "holds" and game.taps and game.taps[name] then
        refuse(name, "%s is both a tap and a hold; give one of them another name", name)
      end
      local keys = read_keys(name, words, owners)
      actions[#actions + 1] = { name = name, is_hold = kind == "holds", keys = keys }
    end
  end
  if #actions == 0 then refuse("taps", 'the game has no keys; add taps = { jump = "space" }') end
  table.sort(actions, function(a, b) return a.keys[1] < b.keys[1] end)
  return actions
end

local levers = strict({}, "levers.", "declare it in the design, as [lever.NAME]")
for _, name in ipairs(lever_names) do levers[name] = 0 end
globals.settings = strict(settings, "settings.", "add it to the design, under [script]")
strict(globals, "", "check its spelling, or define it above this line")

local run, fault = load(code, "=script", "t", globals)
if not run then
  for pattern, advice in pairs(OTHER_LANGUAGES) do
    if find(fault, pattern) then error(fault .. advice, 0) end
  end
  error(fault, 0)
end
local game = run()
if type(game) ~= "table" then
  error("script:" .. select(2, string.gsub(code, "[^\n]*\n?", "")) - 1 ..
        ": the script must end by returning its table, as in: return game", 0)
end
check_fields(game)
local actions = read_actions(game)
local keys = strict({}, "keys.", "list it under taps or holds")
for _, action in ipairs(actions) do keys[action.name] = false end

getmetatable(globals).__newindex = function(_, name)
  error(format("%s would be a global; write local %s, or keep it in s as s.%s", name, name, name))
end

local constants = new_constants()
constants.add(levers, "levers")
constants.add(keys, "keys")
constants.add(globals, "")
for _, name in ipairs(FUNCTIONS) do constants.add(game[name], name .. "()") end
constants.add(game, "game")

return {
  game = game, actions = actions, keys = keys, lever_names = lever_names,
  levers = levers, kept_levers = constants.copies[levers],
  pen = strict(native.pen, "pen.", "use box, circle, line, text or sprite"),
  constant_names = constants.names, constants = constants.by_name,

  check_constants = function()
    local name = constants.changed()
    if name then
      refuse(match(name, "^levers%.([%w_]+)") or match(name, "[%w_]*"),
             "%s changes during play, and is outside s; keep all that " ..
             "changes in s, or bots and recordings cannot follow the game", name)
    end
  end,

  --- Returns a function that raises an error if `s` has changed since.
  guard_state = function(s)
    local state = new_constants()
    for value, name in next, constants.names do state.names[value] = name end
    state.add(s, "s")
    return function(culprit)
      local name = state.changed()
      if name then refuse(culprit, "%s changes %s; only start, spawn and step may", culprit, name) end
    end
  end,
}
