-- A ship falls down a corridor of rocks. In a drift it cannot steer, so it must be aimed before.
-- The ship and the rocks are 2 x 2, and x and y are their top left corners.
local asteroids = {
  width = 41, height = 36,
  goal = "Line up before each drift carries you.",
  holds = { left = "left", right = "right" },
}
local SIGHT, BEHIND, BOTTOM, SAFE_FRAMES = 30, 4, 300, 6
local IS_GIVEN = settings.rocks ~= "" or settings.drifts ~= ""
local abs, max, min = math.abs, math.max, math.min

function asteroids.start(s)
  s.x, s.y, s.touching, s.rocks, s.drifts, s.next_at = 19, 15, 0, {}, {}, 55
  for x, y in string.gmatch(settings.rocks, "([%d.]+):([%d.]+)") do
    table.insert(s.rocks, { x = x - 1, y = y - 1 })
  end
  for from, to, way in string.gmatch(settings.drifts, "([%d.]+):([%d.]+):(-?1)") do
    table.insert(s.drifts, { from = from - 1, to = to - 1, way = tonumber(way) })
  end
  table.sort(s.rocks, function(a, b) return a.y < b.y end)
  table.sort(s.drifts, function(a, b) return a.from < b.from end)
end

local function add_drift(s, levers)
  local from, way = s.next_at, math.random(2) * 2 - 3
  local entry = math.random(4, 18) + (way < 0 and 17 or 0)
  table.insert(s.drifts, { from = from, to = from + 15, way = way })
  for i = 1, levers.crowding do
    local x, down = math.random(1, 38), math.floor(14 * (i - math.random()) / levers.crowding)
    if abs(x - entry - way * (down + 2)) < levers.lane / 2 + 1 then x = (x + 18) % 38 + 1 end
    table.insert(s.rocks, { x = x, y = from + down })
  end
  s.next_at = from + math.random(50, 65)
end

local function pace(levers) return IS_GIVEN and 1 / 3 or levers.speed / 3 end

function asteroids.step(s, levers, keys)
  if not IS_GIVEN and s.y + SIGHT + 2 > s.next_at then add_drift(s, levers) end
  local drift, way = s.drifts[1], (keys.right and 1 or 0) - (keys.left and 1 or 0)
  if drift and s.y + 2 >= drift.from then way = drift.way end
  s.x, s.y = max(-1, min(40, s.x + way * pace(levers))), s.y + pace(levers)
  local touched = (s.x < 1 or s.x > 38) and "hit a wall"
  for _, rock in ipairs(s.rocks) do
    if rock.y >= s.y + 2 then break end
    if abs(rock.x - s.x) < 2 and s.y - rock.y < 2 then touched = "hit a rock" end
  end
  s.touching = touched and s.touching + 1 or 0
  if s.touching == SAFE_FRAMES + 1 then (IS_GIVEN and ramp.lose or ramp.miss)(touched) end
  s.crashed = s.crashed or s.touching > SAFE_FRAMES
  if s.rocks[1] and s.rocks[1].y < s.y - BEHIND - 2 then table.remove(s.rocks, 1) end
  if drift and s.y > drift.to then
    if not s.crashed then ramp.hit() end
    s.crashed = false
    table.remove(s.drifts, 1)
  end
  if IS_GIVEN and s.y >= BOTTOM then ramp.finish() end
end

function asteroids.draw(s, _, pen)
  local top = s.y - BEHIND
  for _, drift in ipairs(s.drifts) do
    for y = drift.from + 1, min(drift.to, top + asteroids.height), 4.5 do
      for x = 5, 35, 10 do pen.text(x, y - top, drift.way > 0 and "»" or "«", "cyan") end
    end
  end
  for _, rock in ipairs(s.rocks) do pen.box(rock.x, rock.y - top, 2, 2, "red") end
  pen.box(0, 0, 1, asteroids.height, "grey")
  pen.box(40, 0, 1, asteroids.height, "grey")
  pen.sprite(s.x, BEHIND, 2, 2, { "####", ".##." }, s.touching > 0 and "magenta" or "yellow")
end

function asteroids.count(s) return #s.rocks end

-- Heads for the middle of the widest opening between the rocks above `horizon`, as the drift will
-- shift them. Every distance is one that the player has to judge by eye, from the ship.
local function steer(s, horizon)
  local drift, judge = s.drifts[1], ramp.judge
  if not drift or drift.from > horizon then drift = { from = horizon, to = horizon - 2, way = 0 } end
  local entry, slope = judge(drift.from - 2 - s.y, drift.from), judge(drift.way, -drift.from)
  local push = slope * (drift.to - drift.from + 2)
  local edges = { s.x + judge(-1 - s.x, 1) - min(0, push), s.x + judge(40 - s.x, 2) - max(0, push) }
  for _, rock in ipairs(s.rocks) do
    if rock.y > min(horizon, drift.to + 2) then break end
    local id = rock.y * 100 + rock.x
    local x = s.x + judge(rock.x - s.x, id) - slope * max(0, judge(rock.y - s.y, -id) - entry)
    if rock.y > s.y - 2 and x > edges[1] and x < edges[2] then edges[#edges + 1] = x end
  end
  table.sort(edges)
  local goal, best = s.x, -math.huge
  for i = 2, #edges do
    local x = (edges[i - 1] + edges[i]) / 2
    local room = edges[i] - x - abs(x - s.x) / 20
    if room > best then goal, best = x, room end
  end
  return abs(goal - s.x) > max(0.3, best / 5) and (goal > s.x and "right" or "left") or nil
end

function asteroids.wants(s, levers)
  if s.drifts[1] and s.y + 2 >= s.drifts[1].from then return nil end
  local horizon, newest = s.y + SIGHT, s.drifts[1] and s.drifts[1].from or 0
  for _, rock in ipairs(s.rocks) do newest = rock.y <= horizon and max(rock.y, newest) or newest end
  local action = steer(s, horizon)
  local is_news = newest <= horizon and newest > horizon - 12 and action ~= steer(s, newest - 0.01)
  return action, is_news and (horizon - newest) / pace(levers) or nil
end

return asteroids
