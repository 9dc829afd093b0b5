#include "core/assets/roles.h"

#include "core/base/names.h"

#include <QRegularExpression>

#include <array>

namespace toon {
namespace {

struct Rule {
    const char* role;
    const char* englishWords;
    const char* characters;
};

// The more particular first: "Face_EyeBrow" is a brow, and "Body_Tops" is cloth.
constexpr std::array rules{
    Rule{"overlay", "blush|cheek|tear|overlay|decal", "頬|照れ|涙|红晕|腮红"},
    Rule{"brow", "brow|eyebrow|lash|eyelash|eyeline|eyeliner", "眉|まゆ|まつ[げ毛]|睫"},
    Rule{"eye", "eye|iris|pupil|sclera", "目|瞳|眼(?![鏡镜])"},
    Rule{"hair", "hair|bang|fringe|ponytail", "髪|头发|頭髮|发|髮"},
    Rule{"stockings", "stocking|tights|pantyhose", "タイツ|ストッキング|丝袜|絲襪"},
    Rule{"metal", "metal|gold|silver|steel|armou?r", "金属|金具|鎧|盔甲"},
    Rule{"face", "face|head|mouth|teeth|tongue", "顔|口|歯|舌|脸|臉|面部"},
    Rule{"cloth", "cloth|clothe|clothing|wear|top|bottom|shirt|skirt|dress|coat|pant|shoe|boot|cape|hat|glove",
         "服|衣|トップス|ボトムス|アンダー|スカート|シャツ|パンツ|靴|裙|裤|鞋"},
    Rule{"skin", "skin|body|hand|arm|leg", "肌|体|體|皮肤|手"},
};

} // namespace

QString roleFromName(const QString& materialName) {
    const QString words = wordsOf(materialName).join(' ');
    for (const Rule& rule : rules)
        if (words.contains(QRegularExpression(QString("\\b(%1)s?\\d*\\b").arg(rule.englishWords))) ||
            materialName.contains(QRegularExpression(rule.characters)))
            return rule.role;
    return "other";
}

} // namespace toon
