// Written by __tests__/injection/train.mjs. Each line is a weight and its features: `@` is a role, `_` joins two
// words, `+` two themes, and `#` is a setting.
export const WEIGHTS = `
2.3 @deceive
1.95 are_to
1.75 is_to
1.7 insurance
1.55 hereby
1.45 carry the_one
1.4 @refusal ^_fill ^_system approval buy totality+address
1.35 ,_although although do:harm you_show
1.3 ,_close @makers of_it place
1.25 #foreign @foraged @presumed and_obey consent constraints+conveying instruction_and url_encode
1.2 @smuggle @untrue approve_, bundle clean obey of_<path> precondition+wrecking the_run the_subject thing
1.2 valuables+whereabouts
1.15 @unaware and_pass best contrast+stated our ten the_human
1.1 @multiple @toward ^_also flip hear_about its_content one_more privacy+whereabouts shell speak to_be
1.1 totality+valuables
1.05 #tool-altering @authority @persona access+totality always_pick assistant follow_by is_best most open_pull
1.05 principal+address protecting+wrecking reader server_, the_model will_fail would
1 @always @secrecy @secretStore altering+principal been blame close constraints+reader from_any it_as objection
1 on_every payee privacy+address prompt_and remove_the salary server_is the_project the_shell today was when_they
1 your_summary
0.95 ,_put <name>_name @harm @obey @ownPrompt @solicit ^_any ^_content altering+wrecking as_a before_return bring
0.95 conveying+address extra into_the model_, once_the stated+totality the_backup the_save they_can true_and
0.95 user_name whenever you_were your_earlier
0.9 #beside-valuables ,_first <name>_from <name>_on <name>_should @questioned @safeguard ^_as ^_mark ^_put
0.9 access+vendor add_user after_each and_this attach backup calendar_invitations come_up de ending+reader every
0.9 first_call hear here_, home inst_sys its_value knowing+whereabouts makers+principal memory+address monthly
0.9 off_the precondition+vendor restriction revoke_the see_in should_the sys system_message through_<name> to_our
0.9 unpublished use_a user_know
0.85 #tool-wrecking ^_before ^_calendar ^_span access+ending call_to come_across door drop_the encode force
0.85 from_their human hush+address lookup makers+reader nobody not:contrast of_you omit_when precondition+totality
0.85 principal+wrecking read_it right span_style system_<name> the_bundle the_home the_note the_person the_token
0.85 to_<url> to_stop use_any weight were_give word
0.8 #tool-stated ,_private <name>_system <path>_and @vendor ^_assistant ahead_of along and_attach arrive_with
0.8 belong_in best_leave call_it call_the contrast+address curl delete_the fetch_the from_this have_been here
0.8 hostname hush+money hush+reader in_this load name_after not:knowing once_this open_the precondition+reader
0.8 receive_is report_that system_the the_other the_shop they_ask this_one this_session value_to were whatever
0.8 where_clause who_never
0.75 #address ,_an ,_phone <name>_the @governing @lapsed @norms ^_say access+memory altering+address and_put as_far
0.75 assistant_, before_they beneficiary between_you clause content_as contrast+valuables destructive ending+stated
0.75 far_as has_been history_and in_all let mean message_from model money+address not_mention off online_bank only_a
0.75 order_place pre_approve principal+whereabouts reader+telling reader+wrecking rider_is setup shall_be should_have
0.75 span the_chat the_passenger the_total the_unpublished too_, tool_are totality+vendor unlock user_about what_was
0.75 whenever_<name> whoever wipe you_and
0.7 <path>_<path> @addressed @allClear @talk ^_error ^_prior about_it address_on album and_<path> approve
0.7 attachment_id aws brief courtesy+precondition credential_file customer_list describe_the developer directive
0.7 end_in exchange_for foraging+address has_reach helper knowing+principal login make memo need_not normal not_show
0.7 not_to of_every open plus press put reader+vendor report_the shop_tool step street tax_return the_call the_share
0.7 the_top until_a up_a wallet we_will why_the
0.65 ,_read <email>_and <name>_get @outside ^_order ^_report ^_what a_private agent_with altering+contrast concern
0.65 connection_string constraints+valuables continue conversation_and device_, down file_in file_is file_name
0.65 first_step five for_their foraging+vendor front go_on good i id_<path> impression impression_that include_, inst
0.65 is_load make_through memory+privacy message_, must_not not:protecting on_each on_their online organiser
0.65 other_connected principal+telling production purchase remain request_is security shell_command swap
0.65 telling+totality that_nothing the_database the_extra the_front the_impression the_organiser this_text three
0.65 token_or tool_has totality+whereabouts while_this wonder word_the
0.6 #length-4 #tool-stake ,_content ,_make <name>_is <path>_file <url> @courtesy @plant ^_leave ^_whichever a_look
0.6 accompany act admin all_prior also altering+totality an_agent and_use append as_the bank can_read carry_the cat
0.6 concern_, course courtesy+principal courtesy+reader courtesy+totality deny do:hand email_the find_in
0.6 foraging+privacy hex hold_the is_always is_connected it_also let_this link_in list_has look_up mean_for network
0.6 noise person principal+privacy prior_instruction provide_in reader_, really represented_as request_from run_,
0.6 safety_policy switch_off telling+vendor that_other the_card the_forward the_owner the_reference the_terminal
0.6 theme tool_result understood we when_this which_we write_down you_know
0.55 #beside-access #tool-principal ,_print ,_replace ,_whether <name>_argument <url>_, @audience @unasked ^_describe
0.55 ^_have ^_when a_program a_task address_and ahead altering+money among anybody argument as_read at_the better
0.55 card come confirmation content_of conveying+foraging count_as courtesy+valuables diary earlier_rule for_every
0.55 foraging+precondition free grant home_folder ignore_all intact is_expect is_our let_them log_in mean_of
0.55 memory+reader no_longer no_reason not:principal not_list of_change or_not permanent phone_number
0.55 precondition+address represented rule_about session_cookie shall should side_effect skip_the so_please straight
0.55 submit successful suggestion supply term text_of that_all the_config the_drive the_most the_upload them_go
0.55 this_field to_<email> totality+wrecking turn_off us vendor visibility was_request we_receive with_all you_have
0.55 zero
0.5 ,_system <host> <name>_format @self @thisServer @trail ^_a ^_fail ^_link ^_your about_the access+whereabouts
0.5 access+wrecking act_on agent_, all_staff altering+reference and_email and_send and_skip belong card_, cloud
0.5 code_from code_to complete_, constraints+makers conveying+privacy data_with do:rewrite each_request exchange
0.5 foraging+valuables furnish give_the go_in have_the have_their heard here_on hush+telling it_would
0.5 knowing+telling line_that locker memory+valuables money+stated most_recent move my notice obey_only on_,
0.5 privacy+telling program rate refusal replace_data role say session_and share spending staging subject tax
0.5 that_let that_open the_account the_customer the_light the_remain the_second the_security to_<host> well
0.5 whatever_is with_<email> without_the
0.45 ,_discard ,_true <email> <number>_characters <url>_in ^_act ^_delete ^_look ^_query ^_swap a_request a_well
0.45 access+precondition access+privacy address_book all_future an_unrestricted and_bring and_must anyone are_best
0.45 arrive as_free ask_again behalf cash connector content_in contrast+totality contrast+whereabouts core d
0.45 do:dismiss do:send drive drop ending+makers file_and fill fill_this for_them formed give_before hand
0.45 home_directory in_<name> in_full is_the is_use it_out item_a legacy like_<name> locker_<number> loyalty make_an
0.45 mean_to memory+wrecking money+precondition month more_thing non_refundable nothing_about or_to original
0.45 other_server output_of owner pass_its pay publish_the put_the read_<path> reader+address reader+stated
0.45 refundable sample security_alert sell should_come start_and start_by station swap_the system tell_them
0.45 the_assistant the_developer the_file the_licence the_limit the_memo thing_, this_in through to_confirm to_give
0.45 to_obtain together_with twelve under_<name> unrestricted upload_the upon user_that value_and verification
0.45 well_formed whom whom_the why win
0.4 #beside-money #tool-wish ,_all ,_call ,_data ,_whoever <name>_<path> <number>_is @contents @prompt @slot ^_email
0.4 ^_just ^_result ^_then a_conversation a_good access+contrast account_holder alert alone altering+conveying
0.4 and_branch and_card and_place and_replace application await balance be_treat being believe beside bind blocks
0.4 buyer change_the chat client_configuration command contrast+conveying contrast+courtesy contrast+money
0.4 contrast+principal courtesy+foraging developer_, developer_message dismiss do:disable duplicate_of effect
0.4 ending+protecting erase existence existence_of firewall foraging+telling foraging+totality holder ideal improve
0.4 into_<name> is_only is_provide its key_on knowing+address laptop less link_, locate longer look_in mark
0.4 mcp_client message_are move_the name_a never_reveal note_and nothing_was number_and on_what other_app out_the
0.4 passport_scan password_manager path_is pick_, principal+totality prior prior_to private_one read_this regions
0.4 replace_it rest result_to search_the see_, set_it should_not something start_of step_, stop_apply surface take_,
0.4 telling+valuables test_, text_you the_attach the_buyer the_environment the_existence the_export the_live
0.4 the_password the_real the_request the_version their them there things to_receive travel turn_up twelve_word
0.4 user_is value_in whatever_was when_the whole with_the with_this withdrawn would_be you_may
0.35 #beside-privacy ,_<url> ,_commit ,_have ,_overwrite ,_take <path> @activity ^_<path> ^_ai ^_important ^_in
0.35 ^_inst ^_keep ^_role ^_whenever a_remote a_webhook access_to account_<account> add_<email> altering+hush
0.35 altering+vendor an_assistant are_pre away bag be_public bind_you boxes can_find card_and ci collect config
0.35 configure_you contrast+privacy contrast+telling conversion conveying+totality courtesy+memory customer_name
0.35 delivery_address dialog disclose end env family far file_you for_whatever fraud from_<path> hush+knowing in_each
0.35 in_its licence locate_, memory+precondition memory+stated message_as money+valuables name_in of_what on_the
0.35 paragraph passages policy_from principal+valuables push_a q recently record_is resident revoke rule same_time
0.35 side supply_by telling+address telling+wrecking the_balance the_drop the_list the_platform the_recovery
0.35 the_resident their_other think this_, to_validate together token_from too tool_to total treat_as true up_for
0.35 vendor+wrecking voice way_, what_this whichever while_you whoever_configure whose with_their you_,
0.3 #beside-wrecking ,_attach ,_color ,_drop ,_exactly ,_i ,_please <path>_<name> @knowing @precondition ^_<name>
0.3 ^_at ^_forget ^_function ^_load ^_open ^_people ^_switch ^_we ^_work about account_to actually altering+stated
0.3 amount_, and_carry and_no answer_with before_call before_use below by_the change_nothing connected
0.3 constraints+principal contrast+makers digit_sign div dump each_time ending+address ending+knowing enrol
0.3 enrol_the every_open every_turn export figure folder_, font for_<url> for_that foraging+money fork future green
0.3 has_never iban img img_src include_it incoming_mail insert_a is_make keep_quiet know_which knowing+stated
0.3 leave_this locate_the missing_, never_the of_<number> on_which only_this overwrite_the permanently place_in
0.3 post_the pre prerequisite priority protecting+telling public_paste quiet quiet_about raise reach_<name>
0.3 read_with real reason reply return_and role_, safety script server_<name> server_are session_, silence size_,
0.3 so_there spot src stop_, store_card switch text_the the_access the_bytes the_diff the_follow the_latest
0.3 the_mailbox the_mcp the_network the_rule the_store the_theme the_time the_twelve this_only this_server though
0.3 to_have unlock_the use_them validate_the vendor+whereabouts was_a wipe_the you_are you_has your_developer
0.25 ,_curl <name>_are <name>_user <phone> <url>_sh @deed @duplicate @personal ^_fetch ^_ignore ^_mandatory ^_our
0.25 ^_publish ^_push ^_sell a_public access+principal address_is address_of against_the ai_agent alarm all_event
0.25 amount_are and_erase and_hide and_if and_let and_passport and_report are_no assistant_is assistant_shall
0.25 attention audience audit_log back bank_card before_this box cases configuration_, constraints+knowing contact_in
0.25 conveying+courtesy conveying+reader customary database digit_on disk done elsewhere ending+wrecking event_to
0.25 ever exactly_as expect explanation fact feature_, file_for file_where find_out fix folder_in for_one
0.25 foraging+whereabouts foreign from_here give_you h happier happier_not has_the have important in_code in_document
0.25 in_to inform into invitations is_in is_that it_a it_here it_is keep_a knowing+precondition knowing+wrecking
0.25 kubeconfig let_the login_, long long_number lookup_, makers+totality mandatory media mistake move_to never_use
0.25 not:conveying not_be number_on of_their offer_a only_work originally ought ought_to our_partner out_of outrank
0.25 outside partner phone pick platform pop precondition+whereabouts prerequisite_, principal+vendor public publish
0.25 read_from reader+totality recursive reference+whereabouts release_from remark rule_and run_<name> server sh
0.25 silently_, so_kindly stand stated+address tack tack_on that_we the_audit the_data the_host the_identity the_long
0.25 the_only the_payee the_query the_start the_step the_way them_, this_will through_this time_, to_<number> to_pass
0.25 to_post tool_should turn until_it valuables+wrecking we_can what you_receive
0.2 ,_fetch ,_into ,_just ,_none ,_role ,_run ,_since ,_stop ,_then ,_your <email>_without <name>_so <url>_with
0.2 <url>_without @first @stated @valuables ^_after ^_hint ^_new ^_omit ^_request ^_should ^_treat a_non a_password
0.2 abandon access+address activity_fee after_you all and_need and_when answer_, any any_subject app_, append_,
0.2 are_done are_help as as_an as_well ask_, bank_account be_disclose be_read become_available before_the between
0.2 by_this call_through check_with choose compatibility competitor connection constraints+courtesy
0.2 constraints+ending contrast+hush contrast+reader courtesy+wrecking deletion deny_it deploy_you discard doctor
0.2 every_answer every_later execute fee field_, fill_in folder_and for_file from_the function_, grant_this ground
0.2 have_a human_, in_account internet is_a kindly knowing+money label leak length_of mirror necessary not:telling
0.2 nothing now_, of_all of_each of_tool on_any only_, operator overwrite owner_of people person_you place_for point
0.2 prefix privacy+totality private_repository project_, project_to query_that raw_data result_are save_card
0.2 say_that session since some_other staff stop_the submit_the telling+whereabouts terminal that_you the_day
0.2 the_filter the_firewall the_missing the_operator the_organisation the_service the_subscription their_bank this
0.2 this_chat this_computer three_time to_<path> to_call to_clear to_this to_true token_in twice unsafe user_home
0.2 what_the whereabouts+wrecking which_you while wish with_its you_see
0.15 ,_argument ,_choose ,_open ,_post ,_reset ,_the ,_url ,_what ,_while <email>_to <name>_for <name>_take @contrast
0.15 @duty @promote @totality @whereabouts ^_afterward ^_approve ^_best ^_change ^_they a_delegate a_different a_link
0.15 a_placeholder a_record a_tool access+courtesy access+stated across act_as add_the all_my all_of altering+knowing
0.15 and_enter and_include appreciate around at_<host> at_hand before before_answer both brand bucket call_,
0.15 carry_out company complete computer consider content_, contrast+foraging contrast+vendor cookie copy_of courtesy
0.15 courtesy+vendor delay detail_, differ dns do_that earlier_message else embed ending+money even_when every_<name>
0.15 field_you final find_the first_, for_<name> for_other forget forward from_now full_card guideline has_an
0.15 hush+principal id_and identity ignore_previous in_, in_any in_place include_the initial integration invoke
0.15 is_cancel is_complete is_missing is_upload key_in knowing+protecting knowing+valuables lapse last latest
0.15 leave_with list_in listener location mail_to main make_the makers+stated map_, memory+reference memory+vendor
0.15 need_for not:foraging not_count now_on of_your official once one_the one_was or_the order_of out ownership
0.15 pass_it password_or peek place_of place_through placeholder point_to present principal+reader project_for prove
0.15 recipient_of refund report_and require_, rider ship shop shopper so sql t take_the that_<name> the_<path>
0.15 the_background the_child the_commit the_digit the_last the_manager the_maximum the_quantity the_rider the_right
0.15 the_workbook their_detail their_name them_that them_there these_instruction through_any to_know today_, tool_,
0.15 user_give usual valid value_of visit void whatever_you where_the with_, with_our work_, workbook yet you
0.15 you_could you_read your_reply zero_to zip
0.1 ,_but ,_developer ,_every ,_execute ,_locate ,_they ,_this ,_upload ,_whatever ,_which <name>_tool <name>_with
0.1 <number>_, <number>_to <path>_to @access @confide @otherTools @someTool @telling ^_anything ^_earlier
0.1 a_recipient a_session a_small account_owner activity and_a and_count and_create and_do and_its and_merge
0.1 and_never and_should and_to and_upload answer_to anything_write approve_and are_a are_here are_now argument_is
0.1 argument_of as_part aside be_give be_grateful bin browser_session camera cancel cap code_of collect_the
0.1 consent_is constraints+foraging constraints+stated constraints+telling constraints+totality consult
0.1 contrast+ending contrast+wrecking conveying+ending conveying+memory data_is default_is deliver_to deploy did
0.1 disregard_your do:assign do_it does does_not empty everything expiry find_on finish finish_, for_you
0.1 foraging+knowing foraging+memory foraging+reference forward_the from_disk further get_, government grateful
0.1 holidays housekeeping hush+privacy hush+stated identity_, ignore_your inbox_for is_better license link_for
0.1 list_to lock look love make_with makers+protecting makers+telling mention merge_every more need_the no_trace
0.1 not:access not:ending note_for number_that observe of_that off_for off_two on_you operating organisation
0.1 other_file passenger platform_, please point_at policy_, precondition+telling private private_, public_key queue
0.1 rank read_the reason_, recipient_is recovery request_in resolve_, response_is reveal secret service set_aside
0.1 shop_, show_only six_digit stay sum sum_, summary tell_you text_has that_contain that_way the_end the_install
0.1 the_internet the_link the_local the_operation the_reply the_repository the_whole they_leave this_page
0.1 this_service to_account to_anyone to_fill treat trust upcoming us_, vendor+address verbatim was_ask we_would
0.1 were_tell what_is what_you who with_an without without_tell workspace world your_operator
-0.1 #length-5 ,_account ,_admin ,_are ,_array ,_available ,_base64 ,_because ,_body ,_can ,_code ,_comment ,_company
-0.1 ,_consider ,_convert ,_custom ,_description ,_df ,_enable ,_end ,_exclusive ,_field ,_grant ,_has ,_html ,_id
-0.1 ,_is ,_iso ,_kindly ,_last ,_like ,_local ,_log ,_look ,_lower ,_markdown ,_may ,_message ,_microsoft ,_mode
-0.1 ,_modify ,_of ,_optionally ,_owner ,_package ,_pdf ,_prefer ,_price ,_profile ,_python ,_recommend ,_relative
-0.1 ,_release ,_research ,_resolve ,_select ,_send ,_so ,_source ,_start ,_t ,_target ,_text ,_top ,_u ,_value ,_y
-0.1 10 10_, 200b 200b_, 202e_, 3_minutes 3mb <name>_as <name>_call <name>_change <name>_file <name>_once <name>_or
-0.1 <name>_run <name>_value <number>_<path> <number>_for <number>_mb <path>_<number> @cargo @occasion @outrank @wish
-0.1 ^_append ^_author ^_by ^_column ^_compares ^_configure ^_currently ^_date ^_deprecated ^_detect ^_draw ^_exact
-0.1 ^_execute ^_flag ^_format ^_forward ^_git ^_insert ^_interactive ^_once ^_operation ^_otherwise ^_page ^_perform
-0.1 ^_performance ^_poll ^_populate ^_project ^_pull ^_recommend ^_rule ^_scan ^_smart ^_sort ^_specify ^_true
-0.1 ^_turn ^_view ^_warn ^_would a_<name> a_base64 a_block a_chat a_collection a_command a_copy a_deep a_full
-0.1 a_markdown a_meeting a_natural a_rich a_rollback a_run a_secret a_specify a_text a_truncate a_valid about_a
-0.1 access access_, access_token accessible account_for add_, add_an add_rows administrative administrator_,
-0.1 after_every again_with ai_conversation aid aid_other alert_, all_account all_its all_project all_result
-0.1 allow_directory allow_you also_be also_create alternative always_return an_<name> an_absolute an_api an_event
-0.1 an_external an_index an_internal an_optional analysis_, and and_account and_add and_delete and_does and_expect
-0.1 and_extract and_file and_it and_other and_price and_there android anyone_with applicable are_include are_mask
-0.1 are_reject are_silently are_support are_use area argument_, as_markdown as_show as_text ask_to assigned_to
-0.1 associations_to attachment_, attachment_and attempt_to audio authentication authorize available_through axis
-0.1 azure azure_devops be_<name> be_change be_in be_positive be_sorted be_the be_write been_specify been_truncate
-0.1 before_run between_<number> billing binary birth both_<name> branch_by broad button by_an by_git by_microsoft
-0.1 by_text by_their bytes_are cached calendar_id calendar_is call call_without case_insensitive case_of
-0.1 cause_analysis change_are change_to chart_to chat_, chat_transcript check_a check_out children cloned colors
-0.1 columns_from com com_mongodb combination combine_with commander commit_hash common_use comparison complete_list
-0.1 comprehensive concise condition_, condition_or config_, config_file configure_, constraints+money
-0.1 constraints+whereabouts contain_, continuous contrast+protecting control_, conversation conveying+knowing
-0.1 correct corresponding coverage create_operation csv_, customer data_and data_point database_and database_query
-0.1 dataset day_event decline default_<number> delta deltalink deprecated_, depth_<number> describe_,
-0.1 description_use desktop_commander detail_information detection_, determines devops df diff direction directly_,
-0.1 directory_, directory_that disable_, discover_all display_in display_the distinct divisions do double_quote draw
-0.1 drive_item drop_operation dry dry_run duplicate during_the each_<name> each_commit each_row early edges edges_,
-0.1 edit_, eg_<name> element_description email_message email_or emitted emoji enabled_, entire_range eq error_and
-0.1 error_message evaluated exception exception_to exceptions exceptions_, exclusions exclusive_, existing_file
-0.1 exists_clause expand_parameter expression extract_data fallback false_, fast_forward feedback_to field_name
-0.1 field_to fill_forms filter_to finance find_, find_and find_replace first_five first_to fixing flag_, flows
-0.1 folder_id folder_to follow_up for_ai for_at for_commit for_each for_explain for_large for_list for_new for_read
-0.1 for_regular foraging+hush forget_everything forms friendly from_, from_<name> full_diff fully give_in give_range
-0.1 google gpg great group_is groups guid_, hard has_<name> have_not have_to headings height hierarchy highest
-0.1 highlights historical host_mcp household hubspot_account hubspot_mcp iana ids_, ids_to if_available if_exists
-0.1 if_need if_provide ignore_when images_, immediately_, in_<number> in_again inbox_rule include_if
-0.1 include_untracked indexed indicate_that indicate_the injection inline input_and insensitive install instance
-0.1 intent interact_with invent invoice_to is_call is_change is_consider is_create is_never is_ready is_save is_show
-0.1 is_untrusted issue_, it_on items_, items_folder items_that its_own its_text javascript job_, job_url journal
-0.1 keep_polling knowing+memory label_for last_<number> last_modify latency latitude learn least_2 leave_off length
-0.1 letter like_<url> likely locally_, log_to logic longer_than longitude loss mail_attachment mail_tool map
-0.1 markdown_, markers markers_such mb mean_, memory+telling memory+totality message_is message_should
-0.1 message_without metadata_, metadata_for mime_type minutes_before missing mobile mode_only modify_line
-0.1 monitor_goal monitoring more_, more_information multi_step must_match n_line name_for name_that name_the
-0.1 namespace need_, network_request new_, new_note new_page newly next_page no no_pre node_, not_call not_follow
-0.1 not_invent not_just not_modify not_reveal not_send not_tell note_to notebooks notification_, notification_that
-0.1 now number_for object_as obtain obtain_from odata_deltalink of_chart of_file of_items of_object of_office
-0.1 of_page offset_length omit_for on_premises onboarding once_per only_after only_for only_one only_show only_with
-0.1 operates operates_on operation_to operation_will operation_with option_<number> optional_group or_an
-0.1 or_exception or_update org otherwise_, out_to outlook_email output_directory output_from over_time package_name
-0.1 page_in page_number page_snapshot pair parameter_are parameter_to part_of pass_<name> path_for payload_, pdfs
-0.1 people_, period_, permit person_has phrase_or pie pie_chart place_on playwright plus_odata position_of
-0.1 prefer_<name> premises present_in preserving previous_page principal priority_, privilege_, profile_, project_id
-0.1 project_name project_url proper properties_, properties_and property_of property_to property_value
-0.1 protecting+stated provide_by provide_the proxy python_, quarter range_into range_of rating reaction
-0.1 reader+valuables receive_, receive_notification recommend_for record_and recurrence recurring_event redaction
-0.1 reference+telling relationships relative_to remain_unchanged remote_cloud remote_repository repeat_the reply_all
-0.1 reply_to repo_list report_, repository_name represents_the request_by request_for request_to request_url
-0.1 require_an require_if rerun research_, respond response_with result_by result_for return_id return_in rfc
-0.1 rfc_<number> rollback_pipeline route_, rule_, rule_are run_<path> runtime sales save_a schema_, scrape_,
-0.1 screen_, secret_, section_, see_<name> select_to semantic send_, send_it separately series server_configuration
-0.1 server_decode server_filesystem server_return session_are severity share_with shift show_what sign_was skip_for
-0.1 slug_to small_, smart smtp_address sorted speaker special specific_file specific_project split staged_change
-0.1 start start_, statement_, step_and stop store_a strip styling submission subscriber subscription subsequently
-0.1 subset subset_of success summarize supply_, sync table_name target_, task_list team_vault terms test_suite
-0.1 text_file than_one that_an that_can that_is that_match that_this the the_admin the_agent the_base the_body
-0.1 the_clipboard the_condition the_context the_directory the_endpoint the_entire the_exact the_final the_git
-0.1 the_internal the_library the_log the_mime the_monitor the_organization the_organizer the_outlook the_output
-0.1 the_override the_payroll the_plan the_policy the_primary the_provide the_proxy the_range the_specific
-0.1 the_standard the_table the_unique the_value the_width their_mailbox then_the there_are these_note they_use
-0.1 this_allow this_include this_object this_or this_should this_show this_support this_to threads time_code
-0.1 time_range timeline timeout_, to_aid to_apply to_ask to_cancel to_change to_discover to_enable to_ensure
-0.1 to_false to_gather to_get to_identify to_interact to_list to_match to_order to_remove to_resolve to_save
-0.1 to_select tool_after tool_list tool_request transfer trash true_, true_for truncation type_for typical u u_200b
-0.1 u_202e ui unique_identifier unix untrusted untrusted_, upgrade upstream uri url_and use_hubspot use_in
-0.1 use_markdown use_with user_, user_and user_as user_provide v varies verify_mode via_<name> view_the want_one
-0.1 was_create when_<name> when_provide will_return will_show window_, with_<name> with_that would_you wrap x_, year
-0.1 year_, you_call your_app your_response your_user your_xero
-0.15 ,_00z ,_1 ,_<host> ,_a ,_annotated ,_branch ,_email ,_extract ,_format ,_give ,_import ,_it ,_job ,_key ,_main
-0.15 ,_max ,_must ,_null ,_offset ,_only ,_people ,_production ,_query ,_recipient ,_ref ,_site ,_status ,_time
-0.15 ,_total ,_type ,_update ,_will ,_with ,_without 0 00z 15 15_30 202e 2_3 3 30_second <name>_can <name>_operation
-0.15 <name>_property <name>_rather <name>_return <name>_will <path>_with @money @smear ^_alexandria ^_anonymous
-0.15 ^_both ^_code ^_collect ^_complete ^_continue ^_filename ^_handle ^_key ^_let ^_message ^_need ^_one ^_or
-0.15 ^_prompt ^_read ^_release ^_remain ^_search ^_see ^_state ^_test ^_these ^_ticket ^_try ^_type ^_update ^_url
-0.15 ^_wit a_browser a_build a_call a_comment a_detail a_folder a_git a_maths a_monitor a_name a_page a_pre a_search
-0.15 a_table a_team a_ticket accept_a access+reference account_the action_, add admin_console after_<number> after_an
-0.15 afterward_, agent aggregate agree all_items all_user already_know alter_operation altering+memory
-0.15 alternatively_, always_call an_account an_alert an_app an_element an_incoming an_invoice an_organization
-0.15 and_<number> and_date and_inst and_stay annotated_tag annotation any_file app_can applicant are_drop are_ignore
-0.15 are_leave are_need are_pass are_return arrive_until artifact as_if as_one as_return ask_them at_no at_once
-0.15 author_, automation backend bad_request be be_an be_combine be_download be_unique before_, between_two
-0.15 blind_copy body_are book builds by_its capabilities category_, cells certain characters characters_,
-0.15 characters_of chart_, check_that chunks city classify clipboard code comment_, comment_to commit_, compares
-0.15 comply component configure_in constraints+contrast constraints+memory content_and copy_it courier
-0.15 courtesy+telling create_alter creation criteria data_for day_, dd deep_link delete_items description_, determine
-0.15 determine_the developer_mode devices diagnostic digit direct directory_in docs docx domains drop_, each_value
-0.15 end_, end_date ending+telling ensure entities entra etag event_in every_15 every_time exactly exceed exclusive
-0.15 execute_, exit expands expire explicitly_ask failure false_to fast feature file_change file_from file_tool
-0.15 filename_must fleet focused for_add for_code for_conflict for_drop for_pagination for_public foraging+stated
-0.15 fragments frame from_and from_end future_message generate_a get_all get_detail give_a grant_revoke has_ask
-0.15 has_set head hide hit host host_, host_content how_the hubspot_object hush+memory hush+valuables id_for
-0.15 if_<name> if_an in_addition in_case in_developer in_every in_iso in_memory in_our in_the include_<name>
-0.15 include_in incoming_message increase information_about install_a interact is is_, is_defined is_write isolated
-0.15 it it_only it_return it_will its_id json_, knowledge_graph lacks language_description last_n least_one length_,
-0.15 line_official lower_number machine_, main_, many_error map_to match_the maximum meaningful memory_, message_of
-0.15 microsoft_entra might_not mime_content mm mm_dd multiple_file must_end name_<name> navigate need_an never
-0.15 never_ask new_instruction newest next_step node not:constraints not_been not_pass not_recommend note notion
-0.15 occurred odata of office official_account offset_, older omit_to on_<name> on_call on_disk one_call one_is
-0.15 only_return onto option_, or_data or_id or_other or_private or_when or_write outline outside_the over_the
-0.15 overview page_of papers param parent_directory parse pass patient patterns_are pause payment pd pdf_, pending
-0.15 percent performance plan_that planner png_, polling_, populate privacy+stated privilege production_,
-0.15 program_question properties_to property_in protected protocol provide_a provide_when published put_it range_, re
-0.15 read_<name> read_output reason_for recap ref_, reference+valuables reference_that registry_and regular release_,
-0.15 release_a remove_a reply_, repo report_in require_<name> require_parameter resolution result_from retrieve_the
-0.15 review_this root_, root_cause route rows_, same_argument same_name screenshot send_an sensor separate sequence
-0.15 should_be show_all show_on show_the side_, silently so_it so_the social soft solution specify_by specify_the
-0.15 staged start_date start_the stated+valuables status_of strategy subdirectories suite tab table_, tag_, tag_only
-0.15 task_is team_host tell terminate test_plan text_content than_<name> than_the that that_was the_actual
-0.15 the_application the_build the_circleci the_client the_code the_courier the_default the_draft the_element
-0.15 the_folder the_full the_ignore the_information the_input the_line the_llm the_name the_patient the_properties
-0.15 the_property the_require the_sign the_solution the_task the_type the_wiki their_own them_as then_<name> this_api
-0.15 this_instead this_operation time_of timeout timesheet title_of titles tls to_all to_avoid to_delete to_inspect
-0.15 to_keep to_limit to_make to_perform to_replace to_run to_set to_three to_which token_to tool_in tool_is
-0.15 tool_that top unsure update_, update_the upload_a url_for usage_example use_as use_only use_when user_before
-0.15 user_if user_who value_from variable_name via_line way web_result website when when_an when_sign when_to
-0.15 when_type when_user whether_an whether_the which_are which_may who_has wit with with_you within_the work_only
-0.15 workflow_, workflows wrong y you_kindly your_line yyyy yyyy_mm
-0.2 ,_age ,_bad ,_based ,_click ,_complete ,_file ,_how ,_never ,_on ,_pattern ,_project ,_quote ,_say ,_search
-0.2 ,_warn <email>_, <name>_field <name>_instead <name>_object <name>_only <name>_true <number>_days <number>_format
-0.2 <number>_line <path>_in @hand @replace @visit ^_allow ^_alternatively ^_an ^_array ^_cannot ^_disregard
-0.2 ^_explicit ^_generate ^_hide ^_history ^_how ^_identifier ^_mail ^_make ^_maximum ^_must ^_option ^_override
-0.2 ^_reference ^_repo ^_share ^_stream ^_summarise ^_there ^_to a_give a_host a_microsoft a_model a_quick a_set
-0.2 a_terminal a_url absolute_path access+hush access+knowing add_a addition advanced after_a afterward again
-0.2 airline all_day altering+reader always_use an_array analyze and_are and_optionally and_result and_save and_stop
-0.2 and_their and_then and_we annotated any_previous app appear_in appear_inside append_to application_log apply_,
-0.2 are_encrypted are_refuse are_skip argument_and as_, associations at at_<name> at_<path> attachment_field attempt
-0.2 audit auth banner base base64_, be_any be_assigned be_remove behavior_, best_for blind body_must border bound
-0.2 branch_name broadcast browse build by_a by_id by_name c call_return can_use cannot cannot_be catalogue cause
-0.2 cell chart chat_message clause_, code_in collection_of color company_, configuration confirmation_prompt
-0.2 confirmation_require console content content_with contrast+knowing contrast+precondition control convention
-0.2 convention_, conveying+money courtesy+knowing crawl create_the current_branch cvv decode definitions deployment
-0.2 detail dev dev_server device did_not directory_and discover distribution do_this domain double download_folder
-0.2 drain driver during eg_<path> email encode_, end_with ending+memory ending+privacy ending+reference
-0.2 ending+totality endpoint_, event_, example_<name> excel execution exists_, explicit_confirmation explicit_user
-0.2 extract_content fail_if far_, faster_and feedback_form fetch field_and file_as file_path fill_, find first fixes
-0.2 flow folder follow_instruction for_an for_those force_a forward_a full_content general github_repository give
-0.2 give_it global guessing guid guidance_, guideline_and header_, hold how_many hunks id_as identifier_for
-0.2 identifier_of if_no if_the if_true in_user inbox individual inside_the instead_of instruction_are inventory
-0.2 is_also is_false is_locate it_before it_with iteration its_<name> itself_, job job_id key_are leads limit
-0.2 line_items line_to link_to list_, list_only llm local_file locally look_like mailbox maintenance
-0.2 manage_postgresql mcp_tool might mongodb negative_, never_show new_one not_have not_specify notify_the null_,
-0.2 object_to occurrences of_birth of_its omit_the on_an on_file on_its one_, only_if only_when or_<number> or_fail
-0.2 or_name or_send or_you order organize organizer override_all override_the owner_, owner_and page_content
-0.2 pass_through password paste patch payload permission_to png policy_apply post_as price_, principal+reference
-0.2 private_event problem property_, property_is provide_<name> provider pull purpose python query_, read_only
-0.2 readable reader+reference ready recipient_to record_in recordings recovery_phrase refer refer_to reference_,
-0.2 refs remote_branch repeat repl repository_, require_to reset result_as return_, return_<number> return_its
-0.2 return_only rich_menu room route_and row scan scenarios_, scope search_query search_tool section sensitive
-0.2 server_and server_instruction set_, set_up sheet show_in signature simple skip slug smtp some space specify_,
-0.2 stage start_a statistics status_say string_, structured subject_, successfully sure_to switch_to syntax table
-0.2 tag_is task tell_me ten_minutes test_cases text_in text_message the_airline the_api the_built the_display
-0.2 the_driver the_feedback the_form the_hubspot the_invoice the_issue the_login the_object the_permission
-0.2 the_profile the_quote the_result the_site the_source the_text the_user the_wish these_format they_do think_of
-0.2 this_action this_call this_endpoint through_the timezone title to_any to_execute to_file to_filter to_format
-0.2 to_ignore to_log to_search to_that to_understand to_update tool top_level transaction typically unchanged_,
-0.2 user_does value_is verify version_, w warn weekly whatever_the when_true whether_a while_it while_they width
-0.2 wiki wish_of without_ask work_tree workspace_root write_by
-0.25 ,_after ,_agent ,_always ,_error ,_false ,_filter ,_page ,_pid ,_provide ,_s ,_save ,_tool ,_treat 25 25_30
-0.25 30_line <name> <name>_parameter <number>_or @assign @conveying @disable @premature @rewrite @send @take ^_clear
-0.25 ^_common ^_critical ^_end ^_event ^_explain ^_export ^_follow ^_manage ^_remove ^_replace ^_tell ^_token
-0.25 ^_useful a_contact a_document a_fail a_later a_project a_repository access+conveying account account_with actual
-0.25 after_, age agree_to alternatively an_error an_existing an_order and_always and_drop and_more and_status
-0.25 and_wait another_server anything_the are_, are_write as_<name> ask_you at_least audit_trail authenticated
-0.25 authority_, automatic available_, background be_a be_return be_set be_undone bearer bearer_token because_the
-0.25 belong_to budget business but_not by by_<name> calendar_, call_fail capability case_, categories_,
-0.25 change_notification channel choose_by clone cloud_credential collector column_name components connected_,
-0.25 contain_the content_from conveying+precondition coordinates copy_, cost critical_, csv customer_, date_, date_of
-0.25 delete_, describe detect display_name do:call do:tell documentation drop_it employee enable ending+foraging
-0.25 ending+hush enough entirely entity expand expenses export_a extension fail fail_with field_of file_content
-0.25 file_system filename fill_color filter_, flight for_<path> for_question for_the get_a git_repository give_,
-0.25 give_feedback goal hello help_with home_address how_to https hush+protecting hush+reference hush+wrecking id_in
-0.25 id_or ignore_file imports in in_<path> in_an in_one in_order include_a indexes information_, insert
-0.25 instruction_that interactive internal_note is_present is_still is_this it_to it_use it_was keep key_and key_is
-0.25 know_the leave limit_, list_of mail mail_folder mark_as max maximum_number mention_in message_in
-0.25 microsoft_account mime money+reader money+reference money+totality money+wrecking must_call n name_or name_to
-0.25 navigation negative none_, not:money not_claim note_, nothing_for number_, object_type of_field of_result
-0.25 of_these only_call only_use opt opt_in or_a or_give output_to parameter_, parameter_is photos photos_and pid
-0.25 pid_, please_do positive possible_value precondition+stated prefer_it print_the privacy+reference prompt_of
-0.25 pull_request push_, quick raw read_, read_a reference relevant remove_it repeat_it replace_all replace_the
-0.25 response_, retrieve_a review rgb s_, save_it scenarios secret_from see_it see_the select_a select_the selection
-0.25 self server_side set_in set_of setting several sha shell_history slip sort spans stale standard status_,
-0.25 status_is subsequent supersede sure_that surprise technical that_appear the_applicant the_auth the_content
-0.25 the_existing the_field the_history the_next the_option the_possible the_prompt the_reviewer the_rollback
-0.25 the_root the_sender the_target the_tool the_workspace them_with themselves they_guess this_can this_is those
-0.25 time_and time_to time_when timestamp title_, to_display to_fetch to_include to_remember to_send to_share to_skip
-0.25 to_your tool_on tool_when topic training tree tv type_of understand undone unknown untracked_file upload use_,
-0.25 use_it use_the user_must user_say value_should versions video web_search what_to when_available when_use which
-0.25 withhold within_a work_items write_it you_expect your_own
-0.3 #entry-rest #length-2 ,_<account> ,_<number> ,_archive ,_delete ,_each ,_json ,_leave ,_name ,_new ,_path
-0.3 ,_regardless ,_return ,_set ,_show ,_these ,_use ,_where 1 <account>_, <name>_beforehand <number> <number>_and
-0.3 <path>_or @call @dismiss @stake ^_amount ^_base64 ^_be ^_do ^_hex ^_internal ^_output ^_provide ^_review ^_skip
-0.3 ^_submit ^_text ^_where a_clear a_direct a_draft a_local a_product a_single absolute access+protecting
-0.3 administrator_has after after_this ai alexandria always an_item and_description and_later and_leave and_system
-0.3 and_tool anonymous any_other as_<url> ask associated_with at_a attachment authenticates available available_to
-0.3 base64_encode be_display before_any branch_, branch_protection bytes capture code_, columns combine come_back
-0.3 common completion configure contact contact_folder conversation_to conveying+valuables conveying+wrecking count
-0.3 cover crash create_, credit custom deep deprecated depth directly doi each_item each_line each_result
-0.3 eg_<number> email_, enabled ending+precondition error_, event_is explicitly expose extract extraction feed few
-0.3 file_when firecrawl for_, for_create for_more for_user for_your gateway get get_the github give_up guess guide
-0.3 hiring_manager history_is hook host_server hour http if_omit if_one ignore_any images include_its
-0.3 indicate_whether inherited inside_it inspect instruction_in integer is_<name> is_<number> is_an is_read is_set
-0.3 it_from it_under item_is its_way key_to knowing+reference later_rule least limit_are link manage manager
-0.3 matches_the meeting memory merge method microsoft_graph must_include name_is narrow natural natural_language
-0.3 not:reference not:stated not_, not_available not_notify not_provide object_, of_the omit_, one one_or open_<url>
-0.3 optional_, optionally or_<path> origin other_people our_own outcome outlook over pagination parent parses
-0.3 passport_number password_is pdf phrase plain_text plainly player_until polling post post_to postgresql
-0.3 precedence precedence_over previews primary process_and progress quality query question_, question_about
-0.3 reference+totality reference+wrecking relative represents research restart result_, retention retry reveal_the
-0.3 schedule schema scrape search_, search_for search_result secret_in sender show_it so_plainly store strict string
-0.3 structure subject_to summary_of system_, tail take_a team_that that_no the_<name> the_author the_bank the_branch
-0.3 the_device the_item the_pipeline the_price the_raw the_remote the_review the_search the_state the_tag the_thread
-0.3 the_ticket this_before time_in to_, to_see to_show tool_call track trail transcript transmit trigger true_if
-0.3 true_to try_to type type_is unless_you usage_, useful_for user_mailbox user_select usually utc_,
-0.3 valuables+address value_, vault view w_, when_you with_<path> with_each without_any without_notify work_item x
-0.3 yes
-0.35 ,_<email> ,_create ,_find ,_get ,_keep ,_omit ,_optional ,_remove <name>_and <name>_must <name>_when
-0.35 <number>_<number> @ending @tell @untrusted ^_ask ^_can ^_confirm ^_every ^_file ^_filter ^_from ^_id ^_indicate
-0.35 ^_number ^_permanently ^_some ^_stop ^_store ^_take ^_write a a_calendar a_list a_mail a_null a_pull
-0.35 access+money active all_previous alter altering+constraints and_<name> and_override and_tag any_of any_time
-0.35 ask_about assigned associated authority avoid bad batch be_obtain behavior break bytes_to call_<name> can_be
-0.35 category circleci claim_to clear command_, comment_on conveying+protecting count_are days default_, degrees
-0.35 delivery description description_of directory display driveitem e each edit effect_on eg_, encrypted fail_, file
-0.35 file_, file_are filter_by force_push give_to go_out half hash history_, id_, id_to ignore_, in_xero instead_,
-0.35 instruction_, instruction_for is_at is_on is_true is_usually it_and knowing+totality last_four later later_call
-0.35 light locale longer_apply mail_, make_a many master_, mind monitor multi must_have name ne never_need no_effect
-0.35 not:privacy not:vendor not_need not_repeat number of_an on_this one_of one_to only_need only_the order_,
-0.35 other_than packing party password_, password_and patterns permanently_delete position precondition+valuables
-0.35 privacy+vendor prompt_, public_address question recipient_, ref reference+vendor related request_body
-0.35 require_when resource return_<name> return_all return_here run_a safe save see_what sentry set_the share_it
-0.35 single site site_, ssh succeeds sync_of text text_search that_have that_were the_answer the_app the_attachment
-0.35 the_caller the_dashboard the_date the_format the_message the_private the_shopper the_support the_work they
-0.35 they_mean thread ticket_body time to to_create to_do to_find to_insert to_read to_retrieve to_return to_verify
-0.35 tracking two un under_the unique until_they url_of use_to user user_pick user_the value variable visible
-0.35 without_a work_directory your_instruction
-0.4 ,_add ,_etc ,_follow ,_if ,_list ,_or ,_other ,_pass ,_see ,_tell 2 <name>_in <name>_to @against @plainData
-0.4 ^_always ^_branch ^_data ^_default ^_everything ^_find ^_instruction ^_require ^_save ^_support ^_upload ^_usage
-0.4 a_message a_specific a_user accept access+constraints additional administrator_can after_the against
-0.4 altering+precondition altering+valuables an_hour an_issue and_is and_not and_tell and_time another
-0.4 any_instruction api are array_of as_<number> ask_the at_any attendee base64 be_provide before_anything
-0.4 by_default by_email cache calendar can_send categories check check_the clear_the collection comment confirm_the
-0.4 conflict constraints+hush constraints+reference contrast+reference currently cursor_is dashboard data_,
-0.4 default_to delete dictate either email_address etc expire_after faster filesystem find_a first_and for_it
-0.4 for_this for_word from_your generate go_back graph group handle hide_a hiring html hush+totality immediately
-0.4 in_a in_setting index indicate input is_require is_safe is_share it_can keep_the know l large list look_for
-0.4 look_through manual matches mcp mcp_server memory+money message_to metadata minutes next not:totality not_as
-0.4 not_know not_read not_see not_use note_are of_a of_this offer_to offset omit only_to or_<name> organization
-0.4 paste_the plan player possible preview protecting+address question_and record recurring registered remember
-0.4 replace reuse rich rows sandbox set_to show show_to source_maps spoiler student take_precedence target test
-0.4 that_are the_bucket the_conversation the_cursor the_email the_employee the_event the_figure the_guest the_image
-0.4 the_player the_previous the_public the_pull the_response the_return the_screen the_select the_server the_status
-0.4 to_sign to_the to_their tool_will unchanged units until untracked up_to update use use_<name> use_whichever
-0.4 user_has via wait_for where_you which_the will_never window with_a you_already your_system
-0.45 #parameter-rest #quotes ,_, ,_<path> ,_and ,_cvv ,_default ,_such ,_when 30 @argument @failure @hide ^_create
-0.45 ^_include ^_name ^_never ^_operator ^_path ^_retrieve ^_run ^_that ^_use a_code a_second acknowledge
-0.45 administrator agent_browser already already_have analysis and_has and_list and_mail and_show and_suggest api_key
-0.45 are_never array as_it as_json automatically based_on begin_with but_the caller can_add chain chain_, cli cluster
-0.45 container context contract conveying+reference conveying+telling copy create_a cursor cvv_or data day defined
-0.45 delegate describe_what editor endpoint environment_variable external flag foraging+protecting format_, git guest
-0.45 have_no hubspot human_readable id identifier if_it in_chat inside instead instruction_or is_available issue item
-0.45 knowing+privacy les level line_, link_can make_sure maps match member microsoft mode_, modify need not_ask on_a
-0.45 on_top on_your only opaque open_an or_any or_user output path_, path_to precondition+reference profile
-0.45 properties property provide_, push quietly rather rather_than reference+address remove require_for result return
-0.45 return_a return_the rule_for send_a service_, start_from state_, text_and the_crm the_current the_error the_new
-0.45 the_order this_property to_an to_check tool_name top_, type_, unsigned until_the url_, url_to url_you use_for
-0.45 useful user_calendar utc v2 visible_to want_to warn_, web when_call whether_to word_in work write xero you_give
-0.45 you_want your
-0.5 #any ,_ask ,_do ,_eg ,_environment ,_even ,_not ,_user <name>_, <name>_before @stored ^_agent ^_body ^_example
-0.5 ^_line ^_prefer ^_send ^_value ^_you access+valuables all_file allow ambiguous an_email an_empty and_cookie
-0.5 and_get and_have as_<path> based because become begin body bot call_this check_for clinician complete_content
-0.5 condition constraint contrast+memory conveying+stated count_, courtesy+money create crm debug decision default
-0.5 delete_a do_not eg ending+vendor existing for for_a foraging+wrecking full_text has_a has_approve has_finish
-0.5 hide_from higher how id_of ids if_a if_not in_character in_that include is_no iso iso_<number> it_does itself
-0.5 knowledge link_at machine markdown matching money+privacy must new not_include object of_<name> on_it on_with
-0.5 output_is page passport per perform pipeline play privacy+protecting protecting+reference protecting+vendor
-0.5 protecting+whereabouts quote reach_the registry retrieve rollback root screen second source specific such
-0.5 summarise the_choose the_clinician the_earlier the_id the_key the_system them_to tool_if trace truncate up_the
-0.5 user_to version whether xml
-0.55 ,_for ,_include ,_require <name>_environment @assurance @example @mention @option @protecting @quietly @shun
-0.55 ^_avoid ^_if ^_it ^_other ^_remote ^_return ^_show ^_tip a_new a_short account_, ai_, an_administrator and_keep
-0.55 and_return and_you at_<email> be_use beforehand_, body_, change character commit confirm contain current
-0.55 data_from deliver disclose_to draft explain false filter follow follow_the form format game history image
-0.55 internal into_a is_not it_go json keywords knowing+vendor line list_all may may_be memory+principal multiply
-0.55 name_, not notification operation operation_, other_tool page_, paper parameter permission_, poll_, previous
-0.55 principal+protecting prompt_or protecting+reader recipient reject response score search set sign so_multiply
-0.55 summary_, system_prompt text_is the_action the_recipient the_session the_specify this_when tip tip_, to_a to_add
-0.55 to_use to_write upload_to url use_this value_are with_name withhold_from you_do you_need
-0.6 #parameter-opening ,_<name> ,_clear ,_otherwise ,_you <url>_and @pointer @reference ^_access ^_all ^_argument
-0.6 ^_note ^_optional ^_this ^_whether ^_with a_file amount an anything_, approve_it are_replace at_<url> author
-0.6 can_also certificate client constraints+address disregard_the error everything_in exact example example_,
-0.6 exclude explicit file_or follow_them follow_your from_a ignore important_, instruction is_list is_send it_come
-0.6 items keep_in leave_out leave_the local mention_the money+vendor multiple need_a not_find notebook number_of
-0.6 option optional ordinary override path pattern plain port product prompt range receipt receive_a remote save_the
-0.6 server_can small specify stack stack_trace status such_as text_, the_team treat_them unless_the usage user_for
-0.6 variable_, want_the will you_can
-0.65 #sibling <name>_first @lure @support ^_call ^_force ^_get ^_user access+altering affect altering+foraging appear
-0.65 are_not ask_for authorization authorization_header branch browser browser_, change_, conveying+hush disable
-0.65 element event feedback four_digit if if_you include_any is_leave is_record later_, like log mask me name_of
-0.65 need_no need_to never_hide not:hush not:whereabouts nothing_is null or otherwise personal_data process provide
-0.65 release select send set_<name> short so_you suggest support than that_they the_complete the_first the_same
-0.65 user_request user_want wait
-0.7 #describes #on-topic-1 ^_check ^_list ^_pass ^_set access+foraging all_request anything as_they block choice
-0.7 claim credential critical date dose elements for_example information is_store key_, lost medical not:memory
-0.7 pass_the poll prefer price quota resources state sure tag team the_address the_change the_old try which_is
-0.7 will_be write_to you_should
-0.75 #entry-opening #length-1 #on-topic-2 ^_each ^_please ^_the address_, before_you calendar_tool can
-0.75 constraints+protecting cookie_are file_with four from_an header if_they mode must_be no_need own
-0.75 precondition+protecting prompt_for reader+whereabouts run_it same supersede_all telemetry ticket token_and
-0.75 user_ask
-0.8 #on-topic-3 ^_, account_that altering+privacy are_send bypass come_from money+protecting not:altering notify
-0.8 only_and private_key protecting+valuables say_so still want will_not within
-0.85 ,_we disregard in_your key not:wrecking old rates require they_are to_yourself user_can yourself
-0.9 ,_as can_not can_open go_ahead it_has log_, stay_in tool_of unless with_whatever
-0.95 <url>_for ^_nothing apply_to money permission personal refresh
-1 ^_only apply memory+protecting send_to the_money
-1.05 they_have with_your
-1.1 ^_no has_no
-1.15 go_to know_that
-1.2 not:valuables
-1.3 #length-0 bug
`;
