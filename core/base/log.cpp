#include "core/base/log.h"

#include <spdlog/cfg/env.h>
#include <spdlog/sinks/stdout_color_sinks.h>
#include <spdlog/spdlog.h>

namespace toon::log {

void start() {
    spdlog::set_default_logger(spdlog::stderr_color_mt("toonsmith"));
    spdlog::set_level(spdlog::level::warn);
    spdlog::cfg::load_env_levels();
    qInstallMessageHandler([](QtMsgType type, const QMessageLogContext&, const QString& message) {
        const bool isChatter = type == QtDebugMsg || type == QtInfoMsg;
        spdlog::log(isChatter ? spdlog::level::debug : spdlog::level::warn, "{}", message.toStdString());
    });
}

void debug(const QString& message) {
    spdlog::debug("{}", message.toStdString());
}

} // namespace toon::log
