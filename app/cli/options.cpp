#include "app/cli/options.h"

#include "core/assets/image.h"

#include <QRegularExpression>

namespace toon::cli {

CLI::Option* addOption(CLI::App& command, const std::string& name, const std::string& shape, const std::string& help,
                       const std::function<bool(const QString&)>& read) {
    const auto take = [=](const CLI::results_t& texts) {
        for (const std::string& text : texts)
            if (!read(QString::fromStdString(text)))
                throw CLI::ValidationError(name, "expected " + shape + ", found \"" + text + '"');
        return true;
    };
    return command.add_option(name, CLI::callback_t(take), help)->type_name(shape);
}

CLI::Option* addText(CLI::App& command, const std::string& name, const std::string& shape, const std::string& help,
                     QString& value) {
    return addOption(command, name, shape, help, [&value](const QString& text) { return !(value = text).isEmpty(); });
}

CLI::Option* addTexts(CLI::App& command, const std::string& name, const std::string& shape, const std::string& help,
                      QStringList& values) {
    CLI::Option* option = addOption(command, name, shape, help, [&values](const QString& text) {
        values << text;
        return true;
    });
    return (option->get_positional() ? option->expected(-1)->allow_extra_args() : option)->take_all();
}

CLI::Option* addSize(CLI::App& command, const std::string& help, QSize& size) {
    return addOption(command, "--size", "WxH", help, [&size](const QString& text) {
        const QRegularExpressionMatch match = QRegularExpression(R"(^(\d{1,5})[xX](\d{1,5})$)").match(text);
        size = {match.captured(1).toInt(), match.captured(2).toInt()};
        return !size.isEmpty() && std::max(size.width(), size.height()) <= largestImageSide;
    });
}

} // namespace toon::cli
