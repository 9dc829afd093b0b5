#include "core/material/ramps/ramp_file.h"

#include "core/base/json.h"
#include "core/base/versioned_file.h"

namespace toon {
namespace {

constexpr FileFormat format{"toonramp", 1};

RampStop readStop(const JsonReader& reader) {
    reader.allowOnly({"position", "color", "alpha", "interpolation", "space", "midpoint"});
    return {reader.numberWithin("position", 0.0f, 1.0f, reader["position"].as<float>()),
            reader["color"].as<Color>(),
            reader.numberWithin("alpha", 0.0f, 1.0f, 1.0f),
            reader.choice("interpolation", interpolationNames, Interpolation::Linear),
            reader.choice("space", blendSpaceNames, BlendSpace::Srgb),
            reader.numberWithin("midpoint", 0.001f, 0.999f, 0.5f)};
}

Gradient readGradient(const JsonReader& reader) {
    Gradient gradient;
    for (const JsonReader& stop : reader.items())
        gradient.push_back(readStop(stop));
    if (gradient.empty() || gradient.size() > Ramp::mostStops)
        reader.fail(QString("expected 1 to %1 stops").arg(Ramp::mostStops));
    std::ranges::stable_sort(gradient, {}, &RampStop::position);
    return gradient;
}

Json gradientToJson(const Gradient& gradient) {
    const RampStop defaults;
    Json stops = Json::array();
    for (const RampStop& stop : gradient) {
        Json json{{"position", toJson(stop.position)}, {"color", toJson(stop.color)}};
        if (stop.alpha != defaults.alpha)
            json["alpha"] = toJson(stop.alpha);
        if (stop.interpolation != defaults.interpolation)
            json["interpolation"] = interpolationNames[int(stop.interpolation)];
        if (stop.space != defaults.space)
            json["space"] = blendSpaceNames[int(stop.space)];
        if (stop.midpoint != defaults.midpoint)
            json["midpoint"] = toJson(stop.midpoint);
        stops.push_back(std::move(json));
    }
    return stops;
}

} // namespace

Ramp readRamp(const JsonReader& reader) {
    Ramp ramp{{}, reader.membersOtherThan({format.name, "rows"})};
    for (const JsonReader& row : reader["rows"].items()) {
        row.allowOnly({"name", "warm", "cool"});
        ramp.rows.push_back({row.get<QString>("name"), readGradient(row["warm"])});
        if (const auto cool = row.find("cool"))
            ramp.rows.back().cool = readGradient(*cool);
    }
    if (ramp.rows.empty() || ramp.rows.size() > Ramp::mostRows)
        reader["rows"].fail(QString("expected 1 to %1 rows").arg(Ramp::mostRows));
    return ramp;
}

Json rampToJson(const Ramp& ramp) {
    Json json;
    for (const RampRow& row : ramp.rows) {
        Json& written = json["rows"].emplace_back();
        if (!row.name.isEmpty())
            written["name"] = row.name;
        written["warm"] = gradientToJson(row.warm);
        if (row.cool)
            written["cool"] = gradientToJson(*row.cool);
    }
    appendMembers(json, ramp.unreadMembers);
    return json;
}

Ramp loadRamp(const QString& path) {
    return readRamp(readVersionedFile(path, format));
}

QByteArray serializeRamp(const Ramp& ramp) {
    Json json{{format.name, format.version}};
    json.update(rampToJson(ramp));
    return formatJson(json);
}

} // namespace toon
