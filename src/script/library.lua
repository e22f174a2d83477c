-- All that a script can reach. Each function either is quick or is Lua, which the budget counts,
-- and none lets an address, or the order of a hash table, show.
local native, patterns = ...
local concat, format, gsub, rep = table.concat, string.format, string.gsub, string.rep

--- Lua's own pairs goes in an order that differs from run to run.
---@param t table
---@return (number|string|boolean)[]
local function sorted_keys(t)
  local keys, in_order = {}, true
  for key in next, t do
    if type(key) ~= "number" and type(key) ~= "string" and type(key) ~= "boolean" then
      error("a table with a " .. type(key) .. " for a key has no order; use numbers or strings")
    end
    keys[#keys + 1] = key
    in_order = in_order and key == #keys
  end
  if in_order then return keys end
  table.sort(keys, function(a, b)
    if type(a) ~= type(b) then return type(a) < type(b) end
    if type(a) == "boolean" then return b and not a end
    return a < b
  end)
  return keys
end

---@param t table
---@return fun(): any, any
local function pairs_in_order(t)
  if type(t) ~= "table" then error("pairs needs a table, and was given " .. type(t)) end
  local keys, place = sorted_keys(t), 0
  return function()
    repeat place = place + 1 until keys[place] == nil or t[keys[place]] ~= nil
    if keys[place] ~= nil then return keys[place], t[keys[place]] end
  end
end

---@param t table
---@param previous any
---@return any key, any value
local function next_in_order(t, previous)
  local passed = previous == nil
  for key, value in pairs_in_order(t) do
    if passed then return key, value end
    passed = key == previous
  end
  if not passed then error("next was given a key that is not in the table; use pairs") end
  return nil
end

--- A merge sort, so that equal items keep their order.
---@param list any[]
---@param before? fun(a: any, b: any): boolean
local function sort(list, before)
  before = before or function(a, b) return a < b end
  local count, from, to, width = #list, list, {}, 1
  while width < count do
    for first = 1, count, 2 * width do
      local middle, last = math.min(first + width, count + 1), math.min(first + 2 * width - 1, count)
      local a, b = first, middle
      for i = first, last do
        if a < middle and (b > last or not before(from[b], from[a])) then
          to[i], a = from[a], a + 1
        else
          to[i], b = from[b], b + 1
        end
      end
    end
    from, to, width = to, from, 2 * width
  end
  for i = 1, count do list[i] = from[i] end
end

---@param list any[]
---@param ... any the value, or its place and then the value
local function insert(list, ...)
  local place, value = ...
  if select("#", ...) == 1 then place, value = #list + 1, place end
  if type(place) ~= "number" or place < 1 or place > #list + 1 or place % 1 ~= 0 then
    error("table.insert needs a place from 1 to " .. #list + 1)
  end
  for i = #list, place, -1 do list[i + 1] = list[i] end
  list[place] = value
end

---@param value any
---@return string
local function as_text(value)
  local kind = type(value)
  return (kind == "table" or kind == "function" or kind == "userdata") and kind or tostring(value)
end

local strings = {
  byte = string.byte, char = string.char, len = string.len, lower = string.lower,
  reverse = string.reverse, sub = string.sub, upper = string.upper,
  find = patterns.find, gmatch = patterns.gmatch, gsub = patterns.gsub, match = patterns.match,
}

function strings.rep(text, times, between)
  native.charge((#(text .. (between or "")) + 1) * math.max(0, times) / 4)
  return rep(text, times, between)
end

function strings.format(pattern, ...)
  if string.find(gsub(pattern, "%%%%", ""), "%%[-+ #%d.]*p") then error("format has no %p") end
  local values = { ... }
  for i = 1, select("#", ...) do
    values[i] = type(values[i]) == "number" and values[i] or as_text(values[i])
  end
  return format(pattern, unpack(values))
end

-- Strings reach their functions through this, as in ("x"):rep(3).
getmetatable("").__index = strings

local maths = native.maths
for name in string.gmatch("abs ceil deg floor fmod frexp huge ldexp max min modf pi rad sqrt", "%a+") do
  maths[name] = math[name]
end

function maths.randomseed()
  error("ramplab seeds math.random itself, from the game's seed; remove this call")
end

-- source.lua turns a ^ b into a ^ POWER_ ^ b, so that it can be rounded as math.pow is.
local power, exponent, pow = newproxy(true), 0, maths.pow
getmetatable(power).__pow = function(base, right)
  if base == power then
    exponent = right
    return power
  end
  return exponent == 2 and base * base or pow(base, exponent)
end

---@param value any
---@return string
local function shown(value)
  if type(value) ~= "table" then return as_text(value) end
  local parts = {}
  for key, item in pairs_in_order(value) do
    parts[#parts + 1] = (key == #parts + 1 and "" or as_text(key) .. " = ") .. as_text(item)
  end
  return "{" .. concat(parts, ", ") .. "}"
end

return {
  POWER_ = power,
  assert = assert, error = error, ipairs = ipairs, select = select, tonumber = tonumber,
  type = type, unpack = unpack,
  next = next_in_order, pairs = pairs_in_order, tostring = as_text,
  math = maths, ramp = native.ramp, string = strings,
  table = { concat = concat, insert = insert, remove = table.remove, sort = sort, unpack = unpack },
  print = function(...)
    local parts = { ... }
    for i = 1, select("#", ...) do parts[i] = shown(parts[i]) end
    native.print(concat(parts, " "))
  end,
}
