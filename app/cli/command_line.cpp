#include "app/cli/command_line.h"

#include "app/cli/commands.h"
#include "app/cli/options.h"
#include "core/assets/builtin_meshes.h"
#include "core/assets/image.h"
#include "core/base/lookup.h"
#include "core/base/paths.h"
#include "core/document/scene/contact_sheet.h"
#include "core/export/exporter.h"

#include <cstdio>

namespace toon::cli {
namespace {

enum ExitCode { Success = 0, BadInput = 1, BadUsage = 2 };

std::optional<glm::vec3> parseVector(const QString& text) {
    const QStringList parts = text.split(',');
    bool isValid = parts.size() == 3;
    glm::vec3 vector;
    for (int i = 0; i < 3 && isValid; ++i)
        isValid = std::abs(vector[i] = parts[i].toFloat(&isValid)) < 1e9f && isValid;
    return isValid ? std::optional(vector) : std::nullopt;
}

void addVector(CLI::App& command, const std::string& name, const std::string& help, std::optional<glm::vec3>& value) {
    addOption(command, name, "x,y,z", help,
              [&value](const QString& text) { return (value = parseVector(text)).has_value(); });
}

void addPlacementOptions(CLI::App& command, PlacementOptions& placement) {
    const auto addAxis = [&](const std::string& name, const std::string& help, std::optional<Axis>& axis) {
        addOption(command, name, "x|-x|y|-y|z|-z", help, [&axis](const QString& text) {
            const auto index = axisNames.indexOf((text.size() == 1 ? '+' + text : text).toLower());
            axis = Axis(std::max<qsizetype>(index, 0));
            return index >= 0;
        });
    };
    addAxis("--up", "Where the model's top points without this option [y]", placement.up);
    addAxis("--forward", "Where it faces without this option [z]", placement.forward);
    command.add_option("--scale", placement.scale, "Multiplies the model's size [1]")
        ->check(CLI::Range(Placement::leastScale, Placement::mostScale));
}

void addMotionOptions(CLI::App& command, ViewOptions& view) {
    addText(command, "--animation", "NAME", "One of the model's clips, which loops", view.animation);
    addOption(command, "--time", "S", "Seconds into the clip, the springs' motion and animated materials [0]",
              [&](const QString& text) {
                  bool isNumber = false;
                  return std::abs(view.time = text.toDouble(&isNumber)) <= 1e6 && isNumber;
              });
    addOption(command, "--morph", "NAME=WEIGHT", "Sets a morph or an expression; may be repeated",
              [&](const QString& text) {
                  bool isNumber = false;
                  const float weight = view.pose.expressions[text.section('=', 0, -2)] =
                      text.section('=', -1).toFloat(&isNumber);
                  return text.indexOf('=') > 0 && isNumber && std::abs(weight) <= Pose::mostWeight;
              })
        ->take_all();
    addOption(command, "--bone", "NAME=x,y,z", "Turns a bone by degrees about the world's axes; may be repeated",
              [&](const QString& text) {
                  const std::optional<glm::vec3> degrees = parseVector(text.section('=', -1));
                  view.pose.turns[text.section('=', 0, -2)] = degrees.value_or(glm::vec3(0.0f));
                  return text.indexOf('=') > 0 && degrees;
              })
        ->take_all();
    addOption(command, "--wind", "x,y,z", "Blows on the spring bones, in metres a second", [&](const QString& text) {
        return (view.wind = parseVector(text)) && glm::length(*view.wind) <= Physics::strongest;
    });
    addTexts(command, "--spring", "BONE", "Makes a bone and those below it swing; may be repeated", view.springChains);
    command.add_flag("--no-springs", view.isStiff, "Holds the spring bones still");
}

void addViewOptions(CLI::App& command, ViewOptions& view) {
    addSize(command, "In pixels, up to 16384 a side [1024x1024]", view.size);
    addText(command, "--mesh", "NAME|FILE",
            "What a material is shown on: " + builtinMeshNames.join(", ").toStdString() + " or a model [sphere]",
            view.mesh);
    addVector(command, "--eye", "Where the camera is", view.eye);
    addVector(command, "--target", "What it looks at", view.target);
    addOption(command, "--fov", "1..170", "Vertical field of view, in degrees [30]", [&](const QString& text) {
        view.fov = text.toFloat();
        return *view.fov >= 1.0f && *view.fov <= 170.0f;
    });
    addVector(command, "--light", "The direction toward the sun", view.light);
    command.add_option("--samples", view.samples, "Per pixel, as far as the driver allows [4]")
        ->check(CLI::Range(1, 64));
    addOption(command, "--background", "#rrggbb|transparent", "What is behind the model", [&](const QString& text) {
        view.isTransparent = text == "transparent";
        if (const QColor named(text); named.isValid())
            view.background = Color::fromBytes(named.red(), named.green(), named.blue());
        return view.background.has_value();
    });
    addTexts(command, "--add", "NODE", "Adds an effect to every material; may be repeated", view.effects);
    addOption(command, "--set", "NAME=VALUE",
              "Overrides a parameter, or a NODE.PIN, in every material that has it; may be repeated",
              [&](const QString& text) {
                  view.settings << text;
                  return text.indexOf('=') > 0;
              })
        ->take_all();
    addPlacementOptions(command, view.placement);
    addMotionOptions(command, view);
    command.add_flag("--plain", view.isPlain, "One white sun of strength 1, with no sky light or cast shadows");
    command.parse_complete_callback([&view] {
        if (view.light && glm::length(*view.light) < 1e-6f)
            throw CLI::ValidationError("--light", "a direction cannot be zero");
        if (view.eye && view.eye == view.target)
            throw CLI::ValidationError("--eye", "it cannot be where --target is");
    });
}

std::optional<SheetAxis> parseAxis(const QString& text) {
    const auto kind = sheetAxisNames.indexOf(text.section('=', 0, 0));
    if (kind < 0)
        return std::nullopt;
    SheetAxis axis = SheetAxis::of(SheetAxis::Kind(kind));
    bool isNumber = true;
    if (text.contains('=')) {
        axis.values.clear();
        for (const QString& value : text.section('=', 1).split(','))
            if (isNumber)
                axis.values.push_back(value.toFloat(&isNumber));
    }
    return isNumber && axis.isValid() ? std::optional(axis) : std::nullopt;
}

void addSheetOptions(CLI::App& command, ViewOptions& view, SheetSettings& sheet) {
    const std::string shape = "light|fov|distance[=A,B,...]";
    addOption(command, "--columns", shape, "Degrees, or multiples of the fitting distance; up to 16 [light]",
              [&](const QString& text) {
                  const std::optional<SheetAxis> axis = parseAxis(text);
                  sheet.columns = axis.value_or(sheet.columns);
                  return axis.has_value();
              });
    addOption(command, "--rows", shape + "|none", "Likewise [fov]",
              [&](const QString& text) { return (sheet.rows = parseAxis(text)) || text == "none"; });
    command.add_flag("--head", sheet.isCloseUp, "A close-up, in place of the whole figure");
    command.get_option("--size")->description("Of each cell, in pixels [384x384]");
    command.preparse_callback([&](size_t) { view.size = sheet.cellSize; });
    command.final_callback([&] {
        if (!sheet.rows || sheet.rows->kind != sheet.columns.kind)
            return;
        if (command.count("--rows") > 0 && command.count("--columns") > 0)
            throw CLI::ValidationError("--rows", "they cannot vary what the columns do");
        if (command.count("--rows") > 0)
            sheet.columns = SheetAxis::of(SheetAxis::FieldOfView);
        else
            sheet.rows = SheetAxis::of(SheetAxis::Light);
    });
}

void addExportOptions(CLI::App& command, QStringList& inputs, ExportOptions& options) {
    const auto targets = membersOf<QStringList>(exportTargets(), &ExportTarget::id);
    addTexts(command, "inputs", "INPUT", inputHelp, inputs)->required();
    CLI::Option* target =
        addOption(command, "--to", targets.join('|').toStdString(), "The engine [all that a .toonlook remembers]",
                  [&options, targets](const QString& text) { return targets.contains(options.target = text); });
    CLI::Option* folder = addText(command, "-o,--output", "DIR",
                                  "The folder to write to [the one that a .toonlook remembers]", options.folder)
                              ->needs(target);
    addText(command, "--within", "DIR", "Allows the remembered folders inside DIR [those agreed to in the editor]",
            options.within)
        ->excludes(folder);
    command.add_flag("--force", options.mayReplace, "Also replaces files that this export did not write");
    command.parse_complete_callback([&] {
        for (const QString& input : inputs)
            if (options.folder.isEmpty() && suffixOf(input) != "toonlook")
                throw CLI::ValidationError("--to and -o are required for " + input.toStdString() +
                                           "; only a .toonlook remembers its targets");
    });
}

/// Everything that any command takes. Only one command runs.
struct Arguments {
    ViewOptions view;
    ImportOptions importing;
    ExportOptions exporting;
    SheetSettings sheet;
    QString input;
    QStringList inputs;
    QString output;
    std::string choice;
    int frames = 40;
    int width = 256;
    int bits = 8;
    bool flag = false;
};

Commands declareCommands(CLI::App& app, Arguments& given) {
    Commands commands;
    const auto add = [&](const char* name, const char* help, std::function<Diagnostics()> action) -> CLI::App& {
        return commands.add(app, name, help, std::move(action));
    };
    const auto choice = [&given] { return QString::fromStdString(given.choice); };

    const auto addPictureOptions = [&](CLI::App& command) {
        addTexts(command, "inputs", "INPUT", inputHelp, given.inputs)->required();
        addViewOptions(command, given.view);
        addText(command, "-o,--output", "OUT.png|DIR", "The picture to write, or a folder for one of each input",
                given.output)
            ->required();
    };
    addPictureOptions(add("render", "Draws pictures, with no need of a display",
                          [&] { return render(given.inputs, given.view, given.output); }));

    CLI::App& sheetCommand = add("sheet", "Draws a contact sheet across light angle, field of view or distance",
                                 [&] { return sheet(given.inputs, given.view, given.sheet, given.output); });
    addPictureOptions(sheetCommand);
    addSheetOptions(sheetCommand, given.view, given.sheet);

    add("list", "Names the templates or the nodes", [choice] { return list(choice()); })
        .add_option("what", given.choice)
        ->required()
        ->check(CLI::IsMember({"templates", "nodes"}));

    CLI::App& checkCommand =
        add("check", "Reports problems, and fails if one is an error", [&] { return check(given.inputs, given.flag); });
    addTexts(checkCommand, "inputs", "INPUT", std::string(inputHelp) + ", a .toonramp, or a set of face masks",
             given.inputs)
        ->required();
    checkCommand.add_flag("--fix", given.flag, "Applies the fixes that it offers, and saves");

    CLI::App& infoCommand = add("info", "Describes a model and its materials",
                                [&] { return info(given.input, given.view.placement, given.flag); });
    addText(infoCommand, "input", "INPUT", inputHelp, given.input)->required();
    addPlacementOptions(infoCommand, given.view.placement);
    infoCommand.add_flag("--json", given.flag, "For scripts");

    CLI::App& importCommand = add("import", "Writes a .toonlook and its .toonmat files for a model",
                                  [&] { return importModel(given.input, given.view.placement, given.importing); });
    addText(importCommand, "model", "MODEL", "The model", given.input)->required();
    addText(importCommand, "-o,--output", "DIR", "The folder to write to", given.importing.folder)->required();
    addPlacementOptions(importCommand, given.view.placement);
    importCommand.add_flag("--force", given.importing.mayReplace, "Replaces a different look of the same name");
    CLI::Option* setsUp = importCommand.add_flag("--auto", given.importing.setsUp, "Sets the character up by role");
    addOption(importCommand, "--role", "SLOT=ROLE", "Corrects a role that --auto finds; may be repeated",
              [&](const QString& text) {
                  given.importing.roles[text.section('=', 0, -2)] = text.section('=', -1);
                  return text.indexOf('=') > 0;
              })
        ->take_all()
        ->needs(setsUp);

    CLI::App& rampCommand =
        add("ramp", "Converts a ramp", [&] { return convertRamp(given.input, given.output, given.width, given.bits); });
    addText(rampCommand, "input", "IN", "A .toonramp, .ggr, .gpl or image, or a material with a ramp", given.input)
        ->required();
    addText(rampCommand, "-o,--output", "OUT", "A .png or a .toonramp", given.output)->required();
    rampCommand.add_option("--width", given.width, "Of a .png, in pixels [256]")
        ->check(CLI::Range(1, largestImageSide));
    rampCommand.add_option("--bits", given.bits, "Per channel of a .png [8]")->check(CLI::IsMember({8, 16}));

    declareBakers(app, commands);

    addExportOptions(add("export", "Writes looks or materials for an engine",
                         [&] { return exportInputs(given.inputs, given.exporting); }),
                     given.inputs, given.exporting);

    CLI::App& benchCommand = add("bench", "Times frames and edits, and prints the medians as JSON",
                                 [&] { return bench(given.input, given.view, given.frames, given.output); });
    addText(benchCommand, "input", "INPUT", inputHelp, given.input)->required();
    addViewOptions(benchCommand, given.view);
    benchCommand.add_option("--frames", given.frames, "How many to time [40]")->check(CLI::Range(1, 100000));
    addText(benchCommand, "-o,--output", "OUT.png", "Also writes the picture that is timed", given.output);
    return commands;
}

/// The library would only say that a command is missing.
void checkCommandNames(const CLI::App& app, const QStringList& arguments) {
    if (app.get_require_subcommand_min() == 0 || arguments.isEmpty() || arguments.front().startsWith('-'))
        return;
    const std::string name = arguments.front().toStdString();
    const auto named = app.get_subcommands([&](const CLI::App* each) { return each->check_name(name); });
    if (named.empty())
        throw CLI::ValidationError("there is no command \"" + name + '"');
    checkCommandNames(*named.front(), arguments.mid(1));
}

} // namespace

void attempt(Diagnostics& problems, const std::function<void()>& action) {
    try {
        action();
    } catch (const InputError& error) {
        merge(problems, {error.diagnostic()});
    }
}

void print(const QString& line) {
    std::puts(qUtf8Printable(line));
}

int run(const QStringList& arguments) {
    CLI::App app("Renders, checks and exports toon materials.", "toonsmith-cli");
    app.set_version_flag("--version", "toonsmith-cli " TOONSMITH_VERSION);
    app.require_subcommand(1);
    Arguments given;
    const Commands commands = declareCommands(app, given);
    try {
        std::vector<std::string> reversed;
        for (const QString& argument : arguments)
            reversed.insert(reversed.begin(), argument.toStdString());
        checkCommandNames(app, arguments);
        app.parse(reversed);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? Success : BadUsage;
    }

    const QString subject = given.inputs.size() == 1 ? given.inputs.front() : given.input;
    Diagnostics problems;
    try {
        problems = commands.run(app);
    } catch (const InputError& error) {
        problems = {error.diagnostic()};
    } catch (const std::bad_alloc&) {
        problems = {{Severity::Error, subject, "there is not enough memory for this"}};
    } catch (const std::exception& error) {
        problems = {{Severity::Error, subject, error.what()}};
    }
    for (const Diagnostic& problem : problems)
        std::fprintf(stderr, "%s\n", qUtf8Printable(problem.toString()));
    return hasErrors(problems) ? BadInput : Success;
}

} // namespace toon::cli
