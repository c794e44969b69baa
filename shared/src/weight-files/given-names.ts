/** What people in Spain are commonly called, at home too, folded. Not those that are also dates. */
export const GIVEN_NAMES = new Set(
  `yo ella mama papa madre padre hijo hija abuelo abuela marido mujer hermano hermana novio novia
  adela adriana africa agueda aina ainara ainhoa aitana alba alejandra alexandra alicia almudena
  amaia amalia amanda amelia amparo ana andrea ane angela angeles angelica anna antonia araceli
  arantxa ariadna asun asuncion aurora barbara bea beatriz bego begona belen berta blanca camila
  candela carla carlota carme carmen carol carolina catalina cecilia celia charo chelo clara claudia
  concepcion concha conchi consuelo cris cristina daniela diana dolores elena elisa elisabeth elsa
  elvira emilia emma encarna encarnacion esperanza estefania estela ester esther eugenia eva fatima
  francisca gabriela gema gemma gloria guadalupe helena ines inma inmaculada irene iria iris isa
  isabel itziar jennifer jessica jimena josefa josefina juana judit judith julia laia lara laura
  leire leticia leyre lidia lola loli lorena lourdes lucia luisa luz mª macarena magdalena maite
  mamen manuela marga margarita mari maria mariana maribel marina marisa marisol marta martina
  matilde mayte merce mercedes merche milagros mireia miren miriam monica montse montserrat natalia
  nerea nieves noa noelia nora nuria olga olivia paloma paqui patri patricia paula paz pepa pili
  pilar puri raquel rebeca remedios rocio rosa rosario ruth sandra sara silvia sofia soledad sonia
  susana tamara tania teresa uxia valentina valeria vanesa vanessa vera veronica victoria virginia
  yolanda adrian agustin ahmed aitor albert alberto alejandro alex alfonso alfredo alvaro andres
  angel antoni antonio arnau arturo asier borja brais bruno carles carlos cesar chema cristian
  cristobal dani daniel dario david diego edu eduardo emilio eneko enrique eric ernesto esteban
  eugenio felipe felix fermin fernando ferran fran francesc francisco gabriel german gerard gonzalo
  gorka gregorio guillermo hector hugo iago ignacio iker inaki inigo ismael ivan izan jaime jaume
  javi javier jesus joan joaquin joel jon jonathan jordi jorge jose josep juan juanjo juanma julian
  koldo leo lorenzo lucas luis manolo manu manuel marc marcos mariano mario martin mateo miguel
  mikel miquel mohamed nacho nico nicolas oriol oscar pablo paco pau pedro pepe pere pol quique rafa
  rafael ramon raul ricardo roberto rodrigo ruben salvador samuel santi santiago sebastian sergi
  sergio tomas toni unai vicente victor xabier xavi xavier xose`.split(/\s+/),
);
