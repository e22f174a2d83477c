// See languages.mjs. Arguments: the number of ramps, the number of progressions, and the events.
using System;
using System.Globalization;
using System.Linq;
using System.Text;

static class Driver
{
    // A Type stands for its static fields.
    static string Json(object value)
    {
        if (value is string)
            return '"' + BitConverter.ToString(Encoding.UTF8.GetBytes((string)value)).Replace("-", "") + '"';
        if (value is double)
            return ((double)value).ToString("R", CultureInfo.InvariantCulture).Replace("Infinity", "1e999");
        if (value is int || value is bool)
            return value.ToString().ToLower();
        var fields = (value as Type ?? value.GetType()).GetFields();
        return "{" + string.Join(",", fields.Select(f => $"\"{f.Name}\":{Json(f.GetValue(value))}")) + "}";
    }

    static void Show(params object[] values) => Console.WriteLine($"[{string.Join(",", values.Select(Json))}]");

    static object Get(object ramp, string name) => ramp.GetType().GetProperty(name).GetValue(ramp);

    static object Call(object on, string name, params object[] values) =>
        (on as Type ?? on.GetType()).GetMethod(name).Invoke(on, values);

    static void ShowRamp(object ramp) =>
        Show("Score Streak Position Level LevelName Phase Levers".Split().Select(name => Get(ramp, name)).ToArray());

    static void Play(Type type, string[] games)
    {
        Show(type.GetField("Title").GetValue(null), type.GetNestedType("Settings"));
        var fps = (int)type.GetField("Fps").GetValue(null);
        foreach (var events in games)
        {
            var ramp = Activator.CreateInstance(type);
            var tick = (Action)Delegate.CreateDelegate(typeof(Action), ramp, "Tick");
            ShowRamp(ramp);
            foreach (var letter in events)
            {
                for (var frame = 0; frame < fps; frame++) tick();
                if (letter == 'h') Call(ramp, "Hit", Type.Missing);
                if (letter == 'm') Call(ramp, "Miss");
                ShowRamp(ramp);
            }
        }
        var fresh = Activator.CreateInstance(type);
        Call(fresh, "Hit", 2.5);
        Show(Get(fresh, "Score"));
    }

    static void LookUp(Type type)
    {
        Show(type.GetField("Title").GetValue(null));
        for (var level = -1; level <= ((Array)type.GetField("Levels").GetValue(null)).Length + 1; level++)
        {
            var total = (double)Call(type, "Total", level);
            Show(Call(type, "Cost", level), total, Call(type, "LevelAt", total - 0.01), Call(type, "LevelAt", total));
        }
    }

    static void Main(string[] arguments)
    {
        Console.OutputEncoding = new UTF8Encoding(false);
        for (var i = 1; i <= int.Parse(arguments[0]); i++) Play(Type.GetType($"Ramp{i}"), arguments.Skip(2).ToArray());
        for (var i = 1; i <= int.Parse(arguments[1]); i++) LookUp(Type.GetType($"Progression{i}"));
    }
}
