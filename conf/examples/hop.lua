-- A bird flaps through openings in pipes. Distances are in pixels, and times in frames.
local hop = {
  width = 480, height = 400,
  goal = "Flap through the openings.",
  taps = { flap = "space up" },
}

local GRAVITY, FLAP, SCROLL = settings.gravity, settings.flap, settings.scroll
local HOP_HEIGHT = FLAP * FLAP / (2 * GRAVITY)
local BIRD_X, BIRD_WIDTH, BIRD_HEIGHT = 70, 40, 30
local PIPE_WIDTH, GROUND = 52, 380
local LOWEST = GROUND - BIRD_HEIGHT
local LARGEST_STEP = 70 -- from one opening to the next, so that the bird can always get there
local WINGS_UP = { "##..##..", ".#######", "..####.." }
local WINGS_DOWN = { "....##..", ".#######", "##.###.." }
local CLOUD = { "....####.....", ".#########...", "############." }

-- Pipes stand still, and the bird flies on. s.next is the place in the list of the pipe ahead.
function hop.start(s)
  s.x, s.y, s.fall, s.pipes, s.next, s.middle = 0, 170, -FLAP, {}, 1, 190
end

function hop.spawn(s, levers)
  local half = math.min(levers.opening * levers.window, GROUND - 40) / 2
  local middle = s.middle + math.random(-LARGEST_STEP, LARGEST_STEP)
  s.middle = math.max(20 + half, math.min(GROUND - 20 - half, middle))
  local x = s.x + hop.width - BIRD_X
  table.insert(s.pipes, { x = x, top = s.middle - half, bottom = s.middle + half })
  while s.next > 1 and s.pipes[1].x + PIPE_WIDTH < s.x - BIRD_X do
    table.remove(s.pipes, 1)
    s.next = s.next - 1
  end
end

function hop.step(s, levers, keys)
  local fall = keys.flap and -FLAP or s.fall + GRAVITY
  local x, y = s.x + SCROLL * levers.speed, s.y + fall
  if y < 0 then y = 0 end
  if y >= LOWEST then
    if s.y < LOWEST then ramp.miss("hit the ground") end
    y, fall = LOWEST, 0
  end
  s.x, s.y, s.fall = x, y, fall

  local pipe = s.pipes[s.next]
  if not pipe or x + BIRD_WIDTH <= pipe.x then return end
  if x > pipe.x + PIPE_WIDTH then
    s.next = s.next + 1
    ramp.hit()
  elseif y < pipe.top or y + BIRD_HEIGHT > pipe.bottom then
    s.next, pipe.struck = s.next + 1, true
    ramp.miss("hit a pipe")
  end
end

function hop.draw(s, _, pen)
  for i = 1, 3 do
    pen.sprite((i * 210 - s.x / 4) % 600 - 90, i * 83 % 170, 80, 16, CLOUD, "grey")
  end
  for _, pipe in ipairs(s.pipes) do
    local x, colour = pipe.x - s.x + BIRD_X, pipe.struck and "red" or "green"
    pen.box(x + 5, 0, PIPE_WIDTH - 10, pipe.top - 10, colour)
    pen.box(x, pipe.top - 20, PIPE_WIDTH, 20, colour)
    pen.box(x, pipe.bottom, PIPE_WIDTH, 20, colour)
    pen.box(x + 5, pipe.bottom + 10, PIPE_WIDTH - 10, GROUND - pipe.bottom, colour)
  end
  pen.box(0, GROUND, hop.width, hop.height - GROUND, "grey")
  pen.sprite(BIRD_X, s.y, BIRD_WIDTH, BIRD_HEIGHT, s.fall < 0 and WINGS_DOWN or WINGS_UP, "yellow")
end

function hop.count(s)
  return #s.pipes - s.next + 1
end

-- Flap at the bottom of a hop that is centred in the next opening.
function hop.wants(s)
  local fall = s.fall
  if fall < -0.7 * FLAP then return nil end
  local pipe = s.pipes[s.next]
  local middle = pipe and (pipe.top + pipe.bottom) / 2 or s.middle
  if s.y + fall + BIRD_HEIGHT / 2 > middle + HOP_HEIGHT / 2 then return "flap" end
end

return hop
