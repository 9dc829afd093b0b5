#include "core/material/value_json.h"

#include "core/base/diagnostic.h"
#include "core/base/json.h"
#include "core/base/lookup.h"
#include "core/base/paths.h"
#include "core/material/ramps/ramp_file.h"

#include <QDir>

namespace toon {
namespace {

const QStringList channelNames{"all", "red", "green", "blue", "alpha"};
const QStringList wrapNames{"repeat", "clamp", "mirror"};
const QStringList filterNames{"linear", "nearest"};
const QStringList mipmapNames{"linear", "nearest", "none"};

bool looksLikeImagePath(const QString& text) {
    bool isNumber = false;
    text.toDouble(&isNumber);
    return !isNumber && !text.startsWith('#') && text.contains('.') && suffixOf(text) != "toonramp";
}

TextureRef readTexture(const JsonReader& reader) {
    reader.allowOnly({"image", "colorSpace", "channel", "wrapU", "wrapV", "magnify", "minify", "mipmaps", "offset",
                      "scale", "rotation", "secondUvs", "mayBeMissing"});
    TextureRef texture{reader["image"].reference()};
    if (const auto colorSpace = reader.find("colorSpace"))
        texture.colorSpace = colorSpace->choice<ColorSpace>(colorSpaceNames);
    texture.channel = reader.choice<Channel>("channel", channelNames);
    texture.sampling = {reader.choice<Wrap>("wrapU", wrapNames), reader.choice<Wrap>("wrapV", wrapNames),
                        reader.choice<Filter>("magnify", filterNames), reader.choice<Filter>("minify", filterNames),
                        reader.choice<Filter>("mipmaps", mipmapNames)};
    texture.transform = {reader.get("offset", glm::vec2(0.0f)), reader.get("scale", glm::vec2(1.0f)),
                         reader.get<float>("rotation")};
    texture.usesSecondUvs = reader.get<bool>("secondUvs");
    texture.mayBeMissing = reader.get<bool>("mayBeMissing");
    return texture;
}

Json textureToJson(const TextureRef& texture, const QString& folder) {
    if (texture == TextureRef())
        return nullptr;
    const QString path = relativeReference(texture.path, folder);
    Json json{{"image", path}};
    const auto writeChoice = [&](const char* key, auto choice, const QStringList& names) {
        if (int(choice) != 0)
            json[key] = names[int(choice)];
    };
    if (texture.colorSpace)
        json["colorSpace"] = colorSpaceNames[int(*texture.colorSpace)];
    writeChoice("channel", texture.channel, channelNames);
    writeChoice("wrapU", texture.sampling.wrapU, wrapNames);
    writeChoice("wrapV", texture.sampling.wrapV, wrapNames);
    writeChoice("magnify", texture.sampling.magnify, filterNames);
    writeChoice("minify", texture.sampling.minify, filterNames);
    writeChoice("mipmaps", texture.sampling.mipmaps, mipmapNames);
    if (texture.transform.offset != glm::vec2(0.0f))
        json["offset"] = toJson(texture.transform.offset);
    if (texture.transform.scale != glm::vec2(1.0f))
        json["scale"] = toJson(texture.transform.scale);
    if (texture.transform.rotation != 0.0f)
        json["rotation"] = toJson(texture.transform.rotation);
    if (texture.usesSecondUvs)
        json["secondUvs"] = true;
    if (texture.mayBeMissing)
        json["mayBeMissing"] = true;
    return json.size() == 1 && looksLikeImagePath(path) ? Json(path) : json;
}

Value readText(const JsonReader& reader) {
    const auto text = reader.as<QString>();
    if (suffixOf(text) == "toonramp")
        return RampValue{{}, reader.reference()};
    if (text.trimmed().startsWith('#'))
        return reader.as<Color>();
    if (looksLikeImagePath(text))
        return TextureRef{reader.reference()};
    return text;
}

Value readKnownShape(const JsonReader& reader) {
    if (reader.isNull())
        return TextureRef();
    if (reader.isBool())
        return reader.as<bool>();
    if (reader.isNumber())
        return reader.as<float>();
    if (reader.isText())
        return readText(reader);
    if (reader.isArray()) {
        const size_t size = reader.json().size();
        return size <= 2   ? Value(reader.as<glm::vec2>())
               : size == 3 ? Value(reader.as<glm::vec3>())
                           : Value(reader.as<glm::vec4>());
    }
    if (reader.find("rows"))
        return RampValue{readRamp(reader)};
    if (reader.find("image"))
        return readTexture(reader);
    reader.fail("expected a texture with an \"image\" or a ramp with \"rows\"");
}

} // namespace

Value readValue(const JsonReader& reader) {
    try {
        return readKnownShape(reader);
    } catch (const InputError& error) {
        return UnreadValue{reader.text(), error.diagnostic().message};
    }
}

Json valueToJson(const Value& value, const QString& folder) {
    return std::visit(
        Overloaded{[](const bool& flag) { return Json(flag); }, [](const QString& option) { return Json(option); },
                   [&](const TextureRef& texture) { return textureToJson(texture, folder); },
                   [&](const RampValue& ramp) {
                       return ramp.path.isEmpty() ? rampToJson(ramp.ramp) : Json(relativeReference(ramp.path, folder));
                   },
                   [](const UnreadValue& unread) { return Json::parse(unread.json.toStdString()); },
                   [](const auto& numeric) { return toJson(numeric); }},
        value);
}

Value parseValue(const QString& text) {
    bool isNumber = false;
    if (const float number = text.toFloat(&isNumber); isNumber && std::isfinite(number))
        return number;
    const QString origin = QDir::current().filePath("-");
    for (const QString& spelling : {text, '[' + text + ']'})
        if (!text.isEmpty() && Json::accept(spelling.toStdString()))
            return readValue(JsonReader::parse(spelling, origin));
    return readValue(JsonReader(std::make_shared<const Json>(text.isEmpty() ? Json() : Json(text)), origin));
}

QString describeValue(const Value& value) {
    return QString::fromStdString(valueToJson(value, QDir::currentPath()).dump()).left(60);
}

} // namespace toon
