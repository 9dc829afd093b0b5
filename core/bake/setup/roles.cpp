#include "core/bake/setup/roles.h"

#include "core/base/names.h"
#include "core/base/paths.h"

#include <QRegularExpression>

namespace toon {
namespace {

const QStringList templateNames{"face",           "eye",   "brow",      "hair",  "skin",
                                "character-body", "metal", "stockings", "decal", "prop"};

class NameRule {
public:
    /// `words` count whole or in the plural, and `parts` anywhere.
    NameRule(const char* words, const char* parts)
        : m_words(QString(R"(\b(%1)(e?s)?\d*\b)").arg(words)),
          m_parts(parts, QRegularExpression::CaseInsensitiveOption) {}

    bool matches(const QString& name) const {
        return wordsOf(name).join(' ').contains(m_words) ||
               name.normalized(QString::NormalizationForm_KC).contains(m_parts);
    }

private:
    QRegularExpression m_words;
    QRegularExpression m_parts;
};

const NameRule& mouthRule() {
    static const NameRule rule("mouth|teeth|tooth|tongue|gum|kuchi", "(?<![袖襟领])口|歯|齿|齒|牙|舌");
    return rule;
}

} // namespace

std::optional<Role> roleFromName(const QString& name) {
    // The more particular first: "Face_EyeBrow" is a brow, "HairRibbon" is not hair, and "Body_Tops" is cloth.
    static const std::initializer_list<std::pair<Role, NameRule>> rules{
        {Role::Other, {"glass|eyeglass|len|goggle|weapon|sword|staff|gun|prop", "眼[鏡镜]|メガネ|めがね|レンズ|武器"}},
        {Role::Overlay,
         {"blush|cheek|tear|overlay|decal|eye ?shadow|hair ?shadow|face ?shadow|expression",
          "頬|照れ|涙|泪|红晕|紅暈|腮红|脸红|表情|青ざめ|[目眼髪发]影"}},
        {Role::Brow,
         {"brow|eyebrow|lash|eyelash|eye ?line|eye ?liner|mayu|matsuge",
          "眉|まゆ|まつ[げ毛]|睫|二重|眼[线線]|アイライン"}},
        {Role::Eye, {"eye|iris|pupil|sclera|eyeball|eyewhite|cornea|hitomi", "目|瞳|眼|虹彩"}},
        {Role::Stockings,
         {"stocking|tight|pantyhose|nylon", "タイツ|ストッキング|パンスト|丝袜|絲襪|黑丝|[裤褲][袜襪]"}},
        {Role::Metal, {"metal|gold|silver|steel|iron|brass|chrome|armou?r|buckle", "金[属屬]|金具|鎧|盔甲"}},
        {Role::Cloth,
         {"ribbon|hat|cap|hood|helmet|band|hairband|headband|hairpin|accessory|accessorie",
          "リボン|帽|飾|饰|髪留|カチューシャ|[发髮][带帶夹]"}},
        {Role::Hair,
         {"[a-z]*(?<!c)hair[a-z]*|bang|fringe|ponytail|braid|ahoge|kami",
          "髪|髮|发(?!光)|アホ毛|ヘア|もみあげ|ツインテ|ポニテ|刘海|辫"}},
        {Role::Face, {"face|head|kao", "顔|颜|顏|脸|臉|面部|頭|头"}},
        {Role::Cloth,
         {"cloth|clothing|wear|costume|outfit|uniform|top|bottom|shirt|skirt|dress|coat|jacket|pant|short|"
          "trouser|sock|shoe|boot|cape|cloak|robe|glove|belt|sleeve|scarf|onepiece|[fh]uku",
          "服|衣|トップス|ボトムス|アンダー|インナー|スカート|シャツ|パンツ|ズボン|ブーツ|ベルト|マント|ソックス|手袋|"
          "手套|袖|襟|靴|"
          "裙|裤|褲|鞋|袜|外套|披[风風]"}},
        {Role::Skin, {"skin|body|hand|arm|leg|neck|hada", "肌|体|體|皮[肤膚]|手|腕|足|脚|首"}},
    };
    for (const auto& [role, rule] : rules)
        if (rule.matches(name) || (role == Role::Face && namesMouth(name)))
            return role;
    return std::nullopt;
}

bool namesMouth(const QString& name) {
    return mouthRule().matches(name);
}

QString templateOf(Role role) {
    return builtinReference(templateNames[int(role)]);
}

std::optional<Role> roleOfTemplate(const QString& reference) {
    const auto index = isBuiltin(reference) ? templateNames.indexOf(builtinName(reference)) : -1;
    return index < 0 ? std::nullopt : std::optional(Role(index));
}

} // namespace toon
