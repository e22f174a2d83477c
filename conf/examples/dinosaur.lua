-- A dinosaur jumps cacti and ducks birds. Heights are in pixels above the ground.
local dinosaur = {
  width = 600, height = 300,
  goal = "Jump the cacti, and duck the birds.",
  taps = { jump = "space up" },
  holds = { duck = "down" },
}

local GROUND, X, WIDTH, STANDING, DUCKING = 270, 50, 44, 47, 25
local SLACK = 7 -- no one is a box, so boxes may overlap by this much
local EARLY_FRAMES = 8 -- a jump that is asked for just before landing still counts
local RUNNING = {
  { "....###", "#..###.", ".####..", ".#..#.." },
  { "....###", "#..###.", ".####..", "..##..." },
}
local DUCKED = { "#.######", ".####..." }
local CACTUS = { ".#.", "###", ".#." }
local BIRD = { "...##..", "#######", "....#.." }
local MOON = { ".###..", "###...", "##....", "##....", "###..#", ".####." }
local KINDS = {
  { name = "a cactus", width = 17, height = 35, from_speed = 0, groups_from = 4 },
  { name = "a cactus", width = 25, height = 50, from_speed = 0, groups_from = 7 },
  { name = "a bird", width = 46, height = 40, from_speed = 8.5, groups_from = math.huge },
}

function dinosaur.start(s)
  s.height, s.rise, s.asked, s.run, s.next_at, s.obstacles = 0, 0, 0, 0, 900, {}
end

local function add_obstacle(s, speed)
  local kind = KINDS[math.random(speed >= KINDS[3].from_speed and 3 or 2)]
  local count = speed >= kind.groups_from and math.random(3) or 1
  local width, low = kind.width * count, kind == KINDS[3] and 25 * math.random(0, 2) or 0
  table.insert(s.obstacles, { kind = kind, count = count, x = dinosaur.width, width = width, low = low })
  s.next_at = s.run + width + (width * speed + settings.least_space) * (1 + math.random() / 2)
end

function dinosaur.step(s, levers, keys)
  local speed = settings.run * levers.speed
  s.run, s.ducks = s.run + speed, keys.duck and s.height == 0
  s.asked = keys.jump and EARLY_FRAMES or s.asked - 1
  if s.asked > 0 and s.height == 0 then s.rise, s.asked = settings.jump + speed / 10, 0 end
  s.height = math.max(0, s.height + s.rise)
  s.rise = s.height > 0 and s.rise - settings.gravity * (keys.duck and 3 or 1) or 0
  if s.run >= s.next_at then add_obstacle(s, speed) end

  local top = s.height + (s.ducks and DUCKING or STANDING)
  for _, thing in ipairs(s.obstacles) do
    thing.x = thing.x - speed
    if not thing.done and thing.x + SLACK < X + WIDTH - SLACK then
      if thing.x + thing.width - SLACK < X + SLACK then
        thing.done = true
        ramp.hit()
      elseif s.height + SLACK < thing.low + thing.kind.height and top - SLACK > thing.low then
        thing.done = true
        ramp.miss("ran into " .. thing.kind.name)
      end
    end
  end
  if s.obstacles[1] and s.obstacles[1].x < -100 then table.remove(s.obstacles, 1) end
end

function dinosaur.draw(s, _, pen)
  pen.sprite(500, 20, 40, 40, MOON, "yellow")
  for i = 1, 9 do pen.text((i * 137 - s.run / 40) % 600, i * i * 7 % 130, "·", "grey") end
  pen.line(0, GROUND + 6, dinosaur.width, GROUND + 6, "yellow")
  for i = 1, 9 do
    local x, y = (i * i * 53 - s.run) % 600, GROUND + 18 + i % 2 * 8
    pen.line(x, y, x + i % 3 * 7, y, "yellow")
  end
  for _, thing in ipairs(s.obstacles) do
    local kind, is_bird = thing.kind, thing.kind == KINDS[3]
    for i = 0, thing.count - 1 do
      pen.sprite(thing.x + i * kind.width, GROUND - thing.low - kind.height, kind.width, kind.height,
        is_bird and BIRD or CACTUS, is_bird and "magenta" or "green")
    end
  end
  local height = s.ducks and DUCKING or STANDING
  local rows = s.ducks and DUCKED or RUNNING[s.height > 0 and 1 or math.floor(s.run / 40) % 2 + 1]
  pen.sprite(X, GROUND - s.height - height, s.ducks and 52 or WIDTH, height, rows, "white")
end

function dinosaur.count(s)
  return #s.obstacles
end

-- Be at the top of a jump over an obstacle's middle, and dive after it if the next one is close.
function dinosaur.wants(s, levers)
  local first
  for _, thing in ipairs(s.obstacles) do
    if not first and not thing.done and thing.low + SLACK < STANDING then first = thing end
  end
  if not first then return nil end
  local speed, gravity = settings.run * levers.speed, settings.gravity
  local frames_to_top = (settings.jump + speed / 10) / gravity
  local frames_to_spare = (first.x + first.width / 2 - X - WIDTH / 2) / speed - frames_to_top
  local seen = (dinosaur.width - first.x) / speed
  if s.height > 0 then
    local frames_to_land = (s.rise + math.sqrt(s.rise * s.rise + 2 * gravity * s.height)) / gravity
    local is_over = frames_to_spare < s.rise / gravity - frames_to_top + 8
    if not is_over and frames_to_land > frames_to_spare + 3 then return "duck", seen end
  elseif frames_to_spare <= 0 then
    return first.low > 0 and "duck" or "jump", seen
  end
end

return dinosaur
