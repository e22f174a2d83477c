-- NAME: balls roll in from the right, and you catch each one as it crosses the zone.
-- Units are your own, with y downward. Everything that changes lives in the table s.
local game = {
  width = 400, height = 200,
  goal = "Catch each ball in the zone.",
  taps = { catch = "space" }, -- for a key that is held down, write: holds = { run = "right" }
}

local ZONE_X, RADIUS = 100, 14

function game.start(s)
  s.balls = {}
  s.glow = 0
end

-- Called once each gap. The same seed always gives the same math.random.
function game.spawn(s)
  table.insert(s.balls, { x = game.width + math.random(0, 60), y = math.random(40, 160) })
end

-- One frame. A hit scores, a miss costs a life, and the rule turns both into levels.
function game.step(s, levers, keys)
  s.glow = math.max(0, s.glow - 1)
  for _, ball in ipairs(s.balls) do
    ball.x = ball.x - settings.slide * levers.speed
  end
  local ball = s.balls[1]
  if not ball then return end

  if ball.x < ZONE_X - levers.zone / 2 then
    ramp.miss("too late")
  elseif not keys.catch then
    return
  elseif ball.x > ZONE_X + levers.zone / 2 then
    ramp.miss("too early")
  else
    ramp.hit()
    s.glow = 15
  end
  table.remove(s.balls, 1)
end

function game.draw(s, levers, pen)
  local left, right = ZONE_X - levers.zone / 2, ZONE_X + levers.zone / 2
  local colour = s.glow > 0 and "green" or "cyan"
  pen.box(left, 0, levers.zone, 12, colour)
  pen.box(left, game.height - 12, levers.zone, 12, colour)
  pen.line(left, 20, left, game.height - 20, colour)
  pen.line(right, 20, right, game.height - 20, colour)
  for _, ball in ipairs(s.balls) do
    pen.circle(ball.x, ball.y, RADIUS, "yellow")
  end
end

-- What a perfect player would press now. ramplab gives it a person's reactions and timing.
-- The second result says for how many frames they could see it coming.
function game.wants(s, levers)
  local ball, pace = s.balls[1], settings.slide * levers.speed
  if ball and ball.x - 1.5 * pace <= ZONE_X then
    return "catch", (game.width - ball.x) / pace
  end
end

-- How many things are in play, for the Population panel.
function game.count(s)
  return #s.balls
end

return game
