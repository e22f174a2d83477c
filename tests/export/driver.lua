-- See languages.mjs. Arguments: the number of ramps, the number of progressions, and the events.
local function json(value)
  if type(value) == "string" then
    return '"' .. value:gsub(".", function(byte) return ("%02x"):format(byte:byte()) end) .. '"'
  elseif type(value) == "number" then
    return value == math.huge and "1e999" or ("%.17g"):format(value)
  elseif type(value) == "boolean" then
    return tostring(value)
  end
  local parts = {}
  for key, item in pairs(value) do parts[#parts + 1] = ('"%s":%s'):format(key, json(item)) end
  return "{" .. table.concat(parts, ",") .. "}"
end

local function show(...)
  local parts = {}
  for i, value in ipairs({ ... }) do parts[i] = json(value) end
  print("[" .. table.concat(parts, ",") .. "]")
end

local function show_ramp(ramp)
  show(ramp.score, ramp.streak, ramp.position, ramp.level, ramp.level_name, ramp.phase, ramp.levers)
end

setmetatable(_G, { __newindex = function(_, name) error("it made a global: " .. name) end })

for i = 1, tonumber(arg[1]) do
  local Ramp = require("ramp" .. i)
  show(Ramp.title, Ramp.settings)
  for game = 3, #arg do
    local ramp = Ramp.new()
    show_ramp(ramp)
    for event in arg[game]:gmatch(".") do
      for _ = 1, Ramp.fps do ramp:tick() end
      if event == "h" then ramp:hit() elseif event == "m" then ramp:miss() end
      show_ramp(ramp)
    end
  end
  local ramp = Ramp.new()
  ramp:hit(2.5)
  show(ramp.score)
end

for i = 1, tonumber(arg[2]) do
  local progression = require("progression" .. i)
  show(progression.title)
  for level = -1, #progression.levels + 1 do
    local total = progression.total(level)
    show(progression.cost(level), total, progression.level_at(total - 0.01), progression.level_at(total))
  end
end
