-- What is learnt from a script's text alone, before it is run.
local text, lever_names, setting_names = ...
local find, gmatch, gsub, match, sub =
  string.find, string.gmatch, string.gsub, string.match, string.sub

--- The last character of the comment or string that starts at `at`; nil if none starts there.
---@param at integer
---@return integer?
local function end_of_comment_or_string(at)
  local level = match(text, "^%-%-%[(=*)%[", at) or match(text, "^%[(=*)%[", at)
  if level then return select(2, find(text, "]" .. level .. "]", at, true)) or #text end
  if find(text, "^%-%-", at) then return find(text, "\n", at, true) or #text end
  local quote = match(text, "^[\"']", at)
  while quote do
    at = find(text, "[\\" .. quote .. "]", at + 1)
    if not at or sub(text, at, at) == quote then return at or #text end
    at = at + 1
  end
  return nil
end

local to_run, bare, quoted, at = {}, {}, {}, 1
while at <= #text do
  local last = end_of_comment_or_string(at)
  local piece = sub(text, at, last or (find(text, "[-[\"']", at + 1) or #text + 1) - 1)
  to_run[#to_run + 1] = last and piece or gsub(piece, "%^", "^ POWER_ ^")
  bare[#bare + 1] = last and " " or piece
  if last then quoted[string.lower(sub(piece, 2, -2))] = true end
  at = at + #piece
end
local code = string.lower(table.concat(bare))

-- Which words follow a dot, and after what. A table that is handed on could be read under any name.
local fields, handed_on, previous = {}, {}, ""
local header = nil -- the words since "function", until its parameters end
for gap, word in gmatch(code, "([^%w_]*)([%w_]*)") do
  local is_field = find(gap, "^%s*%.%s*$") ~= nil
  if header and find(gap, ")", 1, true) then
    -- In "function game.step(s, NAME", the script may have a name of its own for the levers.
    local name = header.is_field and header[4]
    handed_on.levers = handed_on.levers or (name and name ~= "levers" and name ~= "_")
    header = nil
  elseif header then
    header[#header + 1], header.is_field = word, header.is_field or is_field
  else
    if is_field then fields[word], fields[previous .. "." .. word] = true, true end
    handed_on[previous] = handed_on[previous] or not is_field
  end
  header, previous = header or (word == "function" and {} or nil), word
end
handed_on.levers = handed_on.levers or not find(code, "levers.", 1, true)

---@param owner string
---@param names string[]
---@return boolean[]
local function list_reads(owner, names)
  local anywhere, reads = handed_on[owner], {}
  for i, name in ipairs(names) do
    name = string.lower(name)
    reads[i] = fields[owner .. "." .. name] or (anywhere and (fields[name] or quoted[name])) or false
  end
  return reads
end

return table.concat(to_run), list_reads("levers", lever_names), list_reads("settings", setting_names)
