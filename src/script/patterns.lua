-- Nothing can stop a match once it has begun, so the most work that it could take is paid first.
local native = ...
local find, gmatch, gsub, match, sub =
  string.find, string.gmatch, string.gsub, string.match, string.sub

local STEPS_AN_INSTRUCTION = 4

-- Each level of gsub takes a large part of the C stack.
local DEEPEST_GSUB = 8

---@param pattern string
---@param at integer where a class starts: a character, %a or [a-z]
---@return integer after
local function after_class(pattern, at)
  local first = sub(pattern, at, at)
  if first ~= "[" then return at + (first == "%" and 2 or 1) end
  at = match(pattern, "^%[%^?()", at)
  repeat
    at = at + (sub(pattern, at, at) == "%" and 2 or 1)
  until at > #pattern or sub(pattern, at, at) == "]"
  return at + 1
end

---@param text string
---@param class string
---@return integer
local function longest_run(text, class)
  local longest = 0
  for run in gmatch(text, class .. "+") do longest = math.max(longest, #run) end
  return longest
end

--- Says in how many ways one item of a pattern can match, and where the next item starts.
---@param text string
---@param pattern string
---@param at integer
---@return number ways, integer after
local function ways_of_item(text, pattern, at)
  if find(pattern, "^[()]", at) then return 1, at + 1 end
  if find(pattern, "^%%f", at) then return 1, after_class(pattern, at + 2) end
  if find(pattern, "^%%b", at) then return #text + 1, at + 4 end
  if find(pattern, "^%%%d", at) then return #text + 1, at + 2 end
  local after = after_class(pattern, at)
  if not find(pattern, "^[*+?-]", after) then return 1, after end
  -- Nothing after the last item can fail, so it is never tried again.
  if find(pattern, "^.%)*$", after) then return 1, after + 1 end
  if sub(pattern, after, after) == "?" then return 2, after + 1 end
  return longest_run(text, sub(pattern, at, after - 1)) + 1, after + 1
end

---@param text string|number
---@param pattern string|number
---@param can_anchor boolean
local function pay_for(text, pattern, can_anchor)
  text, pattern = sub(text, 1), sub(pattern, 1)
  local steps = (#text + 1) * (#pattern + 1)
  native.charge(steps / STEPS_AN_INSTRUCTION)
  local anchored = can_anchor and sub(pattern, 1, 1) == "^"
  local at = anchored and 2 or 1
  steps = anchored and #pattern or steps
  while at <= #pattern do
    local ways
    ways, at = ways_of_item(text, pattern, at)
    steps = steps * ways
  end
  native.charge(steps / STEPS_AN_INSTRUCTION)
end

local patterns = {}

function patterns.find(text, pattern, start, plain)
  pay_for(text, plain and gsub(pattern, ".", "x") or pattern, true)
  return find(text, pattern, start, plain)
end

function patterns.match(text, pattern, start)
  pay_for(text, pattern, true)
  return match(text, pattern, start)
end

function patterns.gmatch(text, pattern)
  pay_for(text, pattern, false)
  return gmatch(text, pattern)
end

local depth = 0

function patterns.gsub(text, pattern, replacement, most)
  pay_for(text, pattern, true)
  if type(replacement) == "string" then
    native.charge(#sub(text, 1) * #replacement / STEPS_AN_INSTRUCTION)
  end
  if depth == DEEPEST_GSUB then error("gsub calls itself too deeply") end
  depth = depth + 1
  local result, count = gsub(text, pattern, replacement, most)
  depth = depth - 1
  return result, count
end

return patterns
