-- The load that wrk sends. Arguments: the key, a run's name, the share of bookings, then the days.
-- The first 14 days hold parties already and are searched. Bookings go to the rest.

local headers, run, share, days, sent = {}, nil, nil, {}, 0

function init(args)
  headers["Authorization"] = "Bearer " .. args[1]
  run, share = args[2], tonumber(args[3])
  for i = 4, #args do
    table.insert(days, args[i])
  end
  math.randomseed(#run)
end

local function search()
  local path = "/v2/restaurants/%d/availability?party_size=%d&start_date_time=%sT17:00"
  path = path:format(math.random(100), math.random(2, 6), days[math.random(14)])
  return wrk.format("GET", path .. "&forward_minutes=270", headers)
end

local function book()
  local day = days[math.random(15, #days)]
  local minute = 17 * 60 + 15 * math.random(0, 18)
  local body = '{"rid":%d,"date_time":"%sT%02d:%02d","party_size":%d,'
    .. '"first_name":"Guest","last_name":"N%d","email":"%s%d@example.com"}'
  body = body:format(
    math.random(100), day, math.floor(minute / 60), minute % 60, math.random(2, 4), sent, run, sent
  )
  return wrk.format("POST", "/v2/reservations", {
    ["Authorization"] = headers["Authorization"],
    ["Content-Type"] = "application/json",
    ["Idempotency-Key"] = run .. sent,
  }, body)
end

function request()
  sent = sent + 1
  if math.random() < share then
    return book()
  end
  return search()
end

-- Only successes count. wrk counts every status of 400 or more as an error.
function done(summary, latency)
  local rate = (summary.requests - summary.errors.status) / summary.duration * 1e6
  print(("result %d %d %d"):format(rate, latency:percentile(99), summary.errors.status))
end
